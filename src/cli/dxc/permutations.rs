//! Expands a line of a batch file into a list of arguments for each of its choices.
//!
//! ```text
//! blur.hlsl -D MODE={0,1} {,-Zi}
//!
//! blur.hlsl -D MODE=0        blur.hlsl -D MODE=1
//! blur.hlsl -D MODE=0 -Zi    blur.hlsl -D MODE=1 -Zi
//! ```
//!
//! As in a shell, braces in quotes stand for themselves, and an empty choice leaves no word.

use anyhow::{Context, Result, ensure};

use super::words::{Line, spell};

/// Each is planned before any is compiled, so this bounds the memory that a line can take.
const MAX_PERMUTATIONS: usize = 100_000;

const OPEN: (char, bool) = ('{', false);
const CLOSE: (char, bool) = ('}', false);
const COMMA: (char, bool) = (',', false);

/// The arguments of one compilation.
#[derive(Clone, Debug, Default)]
pub struct Permutation {
    pub words: Vec<String>,
    /// Those of the words that were chosen, and so tell it from the others of its line.
    pub choices: Vec<String>,
}

/// All permutations of `line`. The last list varies fastest.
pub fn expand(line: &Line) -> Result<Vec<Permutation>> {
    ensure!(!line.has_open_quote, "a quote is never closed");
    let mut permutations = vec![Permutation::default()];
    for word in &line.words {
        if !word.contains(&OPEN) && !word.contains(&CLOSE) {
            permutations.iter_mut().for_each(|it| it.words.push(spell(word)));
            continue;
        }
        permutations = product(&permutations, &spellings(word)?, |permutation, choice| {
            if !choice.is_empty() {
                permutation.words.push(choice.to_owned());
                permutation.choices.push(choice.to_owned());
            }
        })?;
    }
    Ok(permutations)
}

/// The words that `word` stands for.
fn spellings(word: &[(char, bool)]) -> Result<Vec<String>> {
    let malformed = || {
        let advice = "write a list as {a,b}, without blanks, and put other braces in quotes";
        format!("the braces of '{}' do not make a list; {advice}", spell(word))
    };
    let mut pieces = word.split(|&character| character == OPEN);
    let head = pieces.next().filter(|head| !head.contains(&CLOSE)).with_context(malformed)?;
    let mut spellings = vec![spell(head)];
    for piece in pieces {
        let parts: Vec<_> = piece.split(|&character| character == CLOSE).collect();
        let [list, tail] = parts.try_into().ok().with_context(malformed)?;
        let choices = list.split(|&character| character == COMMA);
        let choices: Vec<_> = choices.map(|choice| spell(choice) + &spell(tail)).collect();
        spellings = product(&spellings, &choices, String::push_str)?;
    }
    Ok(spellings)
}

/// Each of `starts`, continued with each of `choices`.
fn product<T: Clone>(
    starts: &[T],
    choices: &[String],
    append: impl Fn(&mut T, &str),
) -> Result<Vec<T>> {
    let count = starts.len().saturating_mul(choices.len());
    ensure!(count <= MAX_PERMUTATIONS, "the line has more than {MAX_PERMUTATIONS} permutations");
    let mut all = Vec::with_capacity(count);
    for start in starts {
        choices.iter().for_each(|choice| append(all.push_mut(start.clone()), choice));
    }
    Ok(all)
}
