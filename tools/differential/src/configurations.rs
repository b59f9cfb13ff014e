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

/// A flag that forces a fallback, and its switch.
type Fallback = (&'static str, fn(&mut Options));

const FALLBACKS: [Fallback; 3] = [
    ("--force-word-arrays", |options| options.testing.force_word_arrays = true),
    ("--force-limbs", |options| options.testing.force_limbs = true),
    ("--force-flat-guards", |options| options.testing.force_flat_guards = true),
];

/// Whether a program's front end describes its variables, and llspv passes them on.
pub fn is_described(seed: u64) -> bool {
    seed % 4 == 3
}

/// `-O0`, the default, every fallback forced, and for some seeds a random mixture.
///
/// The driver's compiler takes most of a run's time, so there are no more than that.
pub fn for_seed(seed: u64) -> Vec<Configuration> {
    let dice = Dice::new(!seed, &[]);
    let order = || {
        let length = if dice.percent(40) { 1 } else { dice.range(2..=10) };
        (0..length).map(|_| dice.pick(Pass::LIST)).collect::<Vec<_>>()
    };
    let force = |configuration: Configuration, (flag, set): Fallback| configuration.and(flag, set);
    let any_passes = Configuration::with_passes(dice.pick(&[vec![], vec![Pass::All], order()]));
    let mut all = vec![
        Configuration::with_passes(vec![]).and("--verify-each", |it| it.testing.verify_each = true),
        Configuration::with_passes(vec![Pass::All]),
        FALLBACKS.into_iter().fold(any_passes, force),
    ];
    if dice.percent(30) {
        let some = FALLBACKS.into_iter().filter(|_| dice.percent(20));
        let target = dice.pick(&[TargetEnv::Vulkan1_1, TargetEnv::Vulkan1_2, TargetEnv::Vulkan1_3]);
        let mixture = some.fold(Configuration::with_passes(order()), force);
        all.push(mixture.and(&format!("--target-env {target}"), |it| it.target_env = Some(target)));
    }
    if is_described(seed) {
        let describe = |options: &mut Options| options.debug_info.non_semantic = true;
        return all.into_iter().map(|it| it.and("-fspv-debug=vulkan", describe)).collect();
    }
    all
}
