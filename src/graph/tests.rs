//! Each algorithm against its definition, on seeded random graphs.

use super::{Components, Dominators, Frontiers, Graph};

fn random_graphs() -> impl Iterator<Item = Graph> {
    (0..500).map(|seed| {
        let mut random = fastrand::Rng::with_seed(seed);
        let len = random.usize(2..24);
        let count = random.usize(0..3 * len);
        let edges: Vec<_> =
            (0..count).map(|_| (random.usize(0..len), random.usize(1..len))).collect();
        Graph::new(len, &edges)
    })
}

/// The nodes that paths from `starts` reach without touching `avoided`.
fn reached(graph: &Graph, starts: &[usize], avoided: Option<usize>) -> Vec<bool> {
    let mut seen = vec![false; graph.len()];
    let mut pending = starts.to_vec();
    while let Some(node) = pending.pop() {
        if Some(node) != avoided && !std::mem::replace(&mut seen[node], true) {
            pending.extend(graph.successors(node));
        }
    }
    seen
}

#[test]
fn a_dominator_lies_on_every_path() {
    for graph in random_graphs() {
        let dominators = Dominators::new(&graph, 0);
        let reachable = reached(&graph, &[0], None);
        for above in 0..graph.len() {
            let without = reached(&graph, &[0], Some(above));
            for below in 0..graph.len() {
                let expected = reachable[below] && !without[below];
                assert_eq!(dominators.dominates(above, below), expected, "{graph:?}");
            }
        }
    }
}

#[test]
fn nodes_of_a_component_reach_each_other() {
    for graph in random_graphs() {
        let components = Components::new(&graph);
        let reach: Vec<_> = (0..graph.len()).map(|node| reached(&graph, &[node], None)).collect();
        for (a, from_a) in reach.iter().enumerate() {
            assert_eq!(components.is_on_cycle(a), reached(&graph, graph.successors(a), None)[a]);
            for (b, from_b) in reach.iter().enumerate() {
                assert_eq!(components.of(a) == components.of(b), from_a[b] && from_b[a]);
                assert!(!from_a[b] || components.of(a) >= components.of(b));
            }
        }
    }
}

#[test]
fn joins_hold_the_frontier_of_every_definition() {
    for graph in random_graphs() {
        let dominators = Dominators::new(&graph, 0);
        let mut frontiers = Frontiers::new(&graph, &dominators);
        for &definition in dominators.order() {
            let joins = frontiers.joins([definition], |_| true);
            for &node in dominators.order() {
                let in_frontier = |&source: &usize| {
                    graph.predecessors(node).iter().any(|&from| dominators.dominates(source, from))
                        && (source == node || !dominators.dominates(source, node))
                };
                let expected = joins.iter().chain([&definition]).any(in_frontier);
                assert_eq!(joins.contains(&node), expected, "{graph:?}");
            }
        }
    }
}
