//! The ways in which each program is compiled.

use llspv::{Options, Pass, TargetEnv};

use crate::dice::Dice;

/// Options, and the flags that give them on the command line.
pub struct Configuration {
    pub flags: String,
    pub options: Options,
}

impl Configuration {
    fn with_passes(passes: Vec<Pass>) -> Self {
        let names: Vec<_> = passes.iter().map(|pass| pass.name()).collect();
        let flags = match passes[..] {
            [] => "-O0".to_owned(),
            _ => format!("--passes={}", names.join(",")),
        };
        let mut options = Options::default();
        options.passes = passes;
        Self { flags, options }
    }

    fn and(mut self, flag: &str, change: impl FnOnce(&mut Options)) -> Self {
        self.flags = format!("{} {flag}", self.flags);
        change(&mut self.options);
        self
    }
}

/// `-O0`, the default, each fallback at one of those levels, and one pass or a random order.
pub fn for_seed(seed: u64) -> Vec<Configuration> {
    let dice = Dice::new(!seed, &[]);
    let levels = [vec![], vec![Pass::All]];
    let either = || Configuration::with_passes(dice.pick(&levels));
    let length = if dice.percent(40) { 1 } else { dice.range(2..=10) };
    let order = Configuration::with_passes((0..length).map(|_| dice.pick(Pass::LIST)).collect());
    let [unoptimised, optimised] = levels.clone().map(Configuration::with_passes);
    vec![
        unoptimised.and("--verify-each", |it| it.testing.verify_each = true),
        optimised,
        either().and("--force-word-arrays", |it| it.testing.force_word_arrays = true),
        either().and("--force-limbs", |it| it.testing.force_limbs = true),
        either().and("--force-flat-guards", |it| it.testing.force_flat_guards = true),
        match dice.percent(30) {
            true => order.and("--target-env vulkan1.1", |it| {
                it.target_env = Some(TargetEnv::Vulkan1_1);
            }),
            false => order,
        },
    ]
}
