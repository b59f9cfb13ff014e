//! Each algorithm against its definition, on seeded random graphs.

use std::collections::BTreeMap;

use super::frontiers::Frontiers;
use super::{Access, Budget, Components, Dominators, Graph, Ssa};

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

/// A definition in [`reads_see_the_last_write`].
#[derive(Clone, Copy, Debug, PartialEq)]
enum Definition {
    Entry,
    Phi(usize),
    Write(usize),
}

/// Each block may read one variable and then write it. On a random path, its phis must bring every
/// read the write that came last.
#[test]
fn reads_see_the_last_write() {
    let mut random = fastrand::Rng::with_seed(0);
    for graph in random_graphs() {
        let dominators = Dominators::new(&graph, 0);
        let blocks = (0..graph.len()).map(|_| (random.u8(..3) == 0, random.u8(..3) == 0));
        let accesses: Vec<(bool, bool)> = blocks.collect();
        let mut ssa = Ssa::new(&graph, &dominators, 1);
        for &block in dominators.order() {
            let (reads, writes) = accesses[block];
            reads.then(|| ssa.record(0, block, Access::Read));
            writes.then(|| ssa.record(0, block, Access::Overwrite));
        }
        let budget = &mut Budget { per_access: 0, spare: usize::MAX };
        assert!(ssa.place(0..1, budget, |_, block| Definition::Phi(block)));

        let mut values = ssa.rename(&[0], vec![Definition::Entry]);
        let (mut read, mut passed) = (vec![Definition::Entry; graph.len()], BTreeMap::new());
        while let Some(block) = values.next_block() {
            read[block] = values.get(0);
            accesses[block].1.then(|| values.set(0, Definition::Write(block)));
            for &next in graph.successors(block) {
                passed.extend(values.arguments(next).map(|value| ((block, next), value)));
            }
        }

        let (mut block, mut last) = (0, Definition::Entry);
        let mut phis = vec![Definition::Entry; graph.len()];
        for _ in 0..64 {
            let held = |value| if let Definition::Phi(at) = value { phis[at] } else { value };
            let (reads, writes) = accesses[block];
            assert!(!reads || held(read[block]) == last, "{graph:?} {accesses:?}");
            last = if writes { Definition::Write(block) } else { last };
            let Some(&next) = random.choice(graph.successors(block)) else { break };
            if let Some(&value) = passed.get(&(block, next)) {
                phis[next] = held(value);
            }
            block = next;
        }
    }
}

#[test]
fn variables_over_budget_get_no_phi() {
    let graph = Graph::new(3, &[(0, 1), (0, 2), (1, 2)]);
    let dominators = Dominators::new(&graph, 0);
    let mut ssa = Ssa::new(&graph, &dominators, 3);
    for variable in 0..3 {
        ssa.record(variable, 1, Access::Overwrite);
        ssa.record(variable, 2, Access::Read);
    }
    let budget = &mut Budget { per_access: 0, spare: 5 };
    assert!(ssa.place(0..1, budget, |_, _| ()));
    assert!(!ssa.place(1..3, budget, |_, _| ()));
    assert_eq!(ssa.rename(&[0], vec![(); 3]).arguments(2).count(), 1);
}
