//! Prints measurements as they arrive, and sums them up.

use anyhow::{Result, ensure};
use clap::ValueEnum;

use crate::measure::{Outcome, Peer};
use crate::process::Cost;

const NAME_WIDTH: usize = 28;

/// Each row has the outcome of llspv, and then of each peer.
pub struct Table {
    peers: Vec<String>,
    rows: Vec<(String, Vec<Outcome>)>,
}

/// One outcome's time and memory over another's.
#[derive(Clone, Copy)]
struct Ratio {
    time: f64,
    memory: f64,
}

impl Ratio {
    fn new(top: Outcome, bottom: Outcome) -> Option<Self> {
        let (Cost { time, memory }, bottom) = (top.ok()?.cost, bottom.ok()?.cost);
        let memory = memory as f64 / bottom.memory as f64;
        Some(Self { time: time.div_duration_f64(bottom.time), memory })
    }

    fn cells(ratio: Option<Self>) -> [String; 2] {
        let cell = |part: Option<f64>| part.map_or("-".to_owned(), |part| format!("{part:.2}x"));
        [cell(ratio.map(|ratio| ratio.time)), cell(ratio.map(|ratio| ratio.memory))]
    }
}

impl Table {
    pub fn new(peers: &[Peer]) -> Self {
        let names = peers.iter().filter_map(Peer::to_possible_value);
        let peers: Vec<_> = names.map(|name| name.get_name().to_owned()).collect();
        let ours = ["llspv ms".to_owned(), "MiB".to_owned()];
        let titles = |peer| [format!("{peer} ms"), "time".to_owned(), "memory".to_owned()];
        print_line("peer over llspv", ours.into_iter().chain(peers.iter().flat_map(titles)));
        Self { peers, rows: Vec::new() }
    }

    pub fn add(&mut self, name: String, outcomes: Vec<Outcome>) {
        let ours = outcomes[0];
        let memory = ours.map(|ours| format!("{:.1}", ours.cost.memory as f64 / 1024.0));
        let mut cells = vec![milliseconds(ours), memory.unwrap_or_default()];
        for &theirs in &outcomes[1..] {
            cells.push(milliseconds(theirs));
            cells.extend(Ratio::cells(Ratio::new(theirs, ours)));
        }
        print_line(&name, cells);
        self.rows.push((name, outcomes));
    }

    /// For rows that come in pairs, each tool's cost on the second over that on the first.
    pub fn print_growth(&self) {
        println!();
        let tools = ["llspv"].into_iter().chain(self.peers.iter().map(String::as_str));
        print_line("growth to", tools.flat_map(|tool| [tool.to_owned(), "memory".to_owned()]));
        for [(_, small), (name, large)] in self.rows.as_chunks().0 {
            let growth = large.iter().zip(small).map(|(&large, &small)| Ratio::new(large, small));
            print_line(name, growth.flat_map(Ratio::cells));
        }
    }

    /// Prints the geometric means. It is an error if llspv failed on an input.
    pub fn finish(self) -> Result<()> {
        println!();
        print_line("mean of peer over llspv", ["time", "memory", "inputs"].map(str::to_owned));
        for (column, peer) in (1..).zip(&self.peers) {
            let ratios = self.rows.iter().filter_map(|(_, row)| Ratio::new(row[column], row[0]));
            let count = ratios.clone().count();
            let mean = |part: fn(Ratio) -> f64| {
                (ratios.clone().map(|ratio| part(ratio).ln()).sum::<f64>() / count as f64).exp()
            };
            let mean = Ratio { time: mean(|ratio| ratio.time), memory: mean(|ratio| ratio.memory) };
            let inputs = format!("{count}/{}", self.rows.len());
            print_line(peer, Ratio::cells((count > 0).then_some(mean)).into_iter().chain([inputs]));
        }
        let failures = self.rows.iter().filter(|(_, row)| row[0].is_err()).count();
        ensure!(failures == 0, "llspv failed on {failures} of {} inputs", self.rows.len());
        Ok(())
    }
}

/// A question mark says that the output is not known to be valid.
fn milliseconds(outcome: Outcome) -> String {
    match outcome {
        Ok(measurement) => {
            let mark = if measurement.is_unchecked { "?" } else { "" };
            format!("{:.2}{mark}", measurement.cost.time.as_secs_f64() * 1e3)
        }
        Err(failure) => format!("{failure:?}").to_lowercase(),
    }
}

pub fn print_line(name: &str, cells: impl IntoIterator<Item = String>) {
    let name = &name[name.ceil_char_boundary(name.len().saturating_sub(NAME_WIDTH))..];
    let cells: Vec<_> = cells.into_iter().map(|cell| format!("{cell:>10}")).collect();
    println!("{name:NAME_WIDTH$} {}", cells.join(" "));
}
