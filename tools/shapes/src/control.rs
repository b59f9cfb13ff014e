//! Shapes with much control flow.

use fastrand::Rng;

use super::Shader;

pub fn branches(shader: &mut Shader, size: u32) -> String {
    let b = shader.b.clone();
    (0..size).fold(shader.a.clone(), |state, i| {
        shader.branch(&state, i, format_args!("then{i}"), format_args!("else{i}"));
        shader.label(format_args!("then{i}"));
        let taken = shader.mix_input(&state, i % 8);
        let taken = shader.incoming(&taken);
        shader.jump(format_args!("join{i}"));
        shader.label(format_args!("else{i}"));
        let other = shader.value(format_args!("add i32 {state}, {b}"));
        let other = shader.incoming(&other);
        shader.enter(format_args!("join{i}"));
        shader.phi(&[taken, other])
    })
}

/// The header of counted loop number `i`, whose latch must define `%state{i}`.
struct Loop {
    i: u32,
    counter: String,
    state: String,
    token: String,
}

impl Loop {
    /// Continues in the loop's body.
    fn open(shader: &mut Shader, i: u32, state: &str, limit: &str) -> Self {
        let (zero, state) = (shader.incoming("0"), shader.incoming(state));
        shader.enter(format_args!("head{i}"));
        let counter = shader.phi(&[zero, format!("[ %counter{i}, %latch{i} ]")]);
        let state = shader.phi(&[state, format!("[ %state{i}, %latch{i} ]")]);
        let token = shader.loop_token();
        let more = shader.value(format_args!("icmp ult i32 {counter}, {limit}"));
        shader.emit(format_args!("br i1 {more}, label %body{i}, label %exit{i}"));
        shader.label(format_args!("body{i}"));
        Self { i, counter, state, token }
    }

    /// Enters the latch, where `next` computes the state, and continues after the loop.
    fn close(&self, shader: &mut Shader, next: &str) {
        let Self { i, counter, .. } = self;
        shader.enter(format_args!("latch{i}"));
        shader.emit(format_args!("%state{i} = {next}"));
        shader.emit(format_args!("%counter{i} = add i32 {counter}, 1"));
        shader.jump(format_args!("head{i}"));
        shader.label(format_args!("exit{i}"));
    }
}

pub fn loops(shader: &mut Shader, size: u32) -> String {
    let limit = shader.value(format!("and i32 {}, 7", shader.b));
    (0..size).fold(shader.a.clone(), |state, i| {
        let own @ Loop { counter, state, .. } = &Loop::open(shader, i, &state, &limit);
        shader.branch(state, i, format_args!("latch{i}"), format_args!("work{i}"));
        shader.label(format_args!("work{i}"));
        let worked = shader.mix_input(state, counter);
        shader.branch(&worked, i + 5, format_args!("exit{i}"), format_args!("tail{i}"));
        shader.label(format_args!("tail{i}"));
        let tail = shader.value(format_args!("add i32 {worked}, {counter}"));
        own.close(shader, &format!("phi i32 [ {state}, %body{i} ], [ {tail}, %tail{i} ]"));
        shader.phi(&[format!("[ {state}, %head{i} ]"), format!("[ {worked}, %work{i} ]")])
    })
}

pub fn nested(shader: &mut Shader, size: u32) -> String {
    enum Level {
        If { skipped: String },
        Loop(Loop),
    }
    let (a, b) = (shader.a.clone(), shader.b.clone());
    let mut state = a.clone();
    let mut levels = Vec::new();
    for i in 0..size {
        if i % 4 == 3 {
            let limit = shader.value(format_args!("and i32 {state}, 3"));
            let own = Loop::open(shader, i, &state, &limit);
            (shader.token, state) = (own.token.clone(), own.state.clone());
            levels.push(Level::Loop(own));
        } else {
            levels.push(Level::If { skipped: shader.incoming(&state) });
            shader.branch(&state, i, format_args!("then{i}"), format_args!("join{i}"));
            shader.label(format_args!("then{i}"));
        }
        state = shader.mix(&state, &b);
    }
    levels.into_iter().enumerate().rfold(state, |inner, (i, level)| match level {
        Level::If { skipped } => {
            let result = shader.mix(&inner, &a);
            let result = shader.incoming(&result);
            shader.enter(format_args!("join{i}"));
            shader.phi(&[skipped, result])
        }
        Level::Loop(own) => {
            own.close(shader, &format!("add i32 {inner}, {}", own.counter));
            // Repeating the body's first operation here makes llc -O2 emit invalid SPIR-V.
            shader.value(format_args!("xor i32 {}, {}", own.state, own.counter))
        }
    })
}

/// Switches on `a` to the blocks `case0` and so on, or else to `join`.
fn dispatch(shader: &mut Shader, cases: u32) {
    let cases: Vec<_> = (0..cases).map(|i| format!("i32 {i}, label %case{i}")).collect();
    shader.emit(format!(
        "switch i32 {}, label %join [\n    {}\n  ]",
        shader.a,
        cases.join("\n    ")
    ));
}

pub fn switch(shader: &mut Shader, size: u32) -> String {
    let b = shader.b.clone();
    let mut incoming = vec![shader.incoming(&b)];
    dispatch(shader, size);
    for i in 0..size {
        shader.label(format_args!("case{i}"));
        let result = shader.mix_input(&b, i % 8);
        incoming.push(shader.incoming(&result));
        shader.jump("join");
    }
    shader.label("join");
    shader.phi(&incoming)
}

pub fn fall_through(shader: &mut Shader, size: u32) -> String {
    let direct = shader.incoming(&shader.b);
    let mut incoming = vec![direct.clone()];
    dispatch(shader, size);
    shader.label("case0");
    for i in 0..size {
        let state = shader.phi(&incoming);
        let result = shader.mix_input(&state, i % 8);
        incoming = vec![direct.clone(), shader.incoming(&result)];
        shader.enter(if i + 1 < size { format!("case{}", i + 1) } else { "join".to_owned() });
    }
    shader.phi(&incoming)
}

pub fn returns(shader: &mut Shader, size: u32) -> String {
    let mut incoming = Vec::new();
    let mut state = shader.a.clone();
    for i in 0..size {
        shader.branch(&state, i, format_args!("leave{i}"), format_args!("stay{i}"));
        shader.label(format_args!("leave{i}"));
        let result = shader.value(format_args!("add i32 {state}, {i}"));
        incoming.push(shader.incoming(&result));
        shader.jump("join");
        shader.label(format_args!("stay{i}"));
        state = shader.mix_input(&state, i % 8);
    }
    incoming.push(shader.incoming(&state));
    shader.enter("join");
    shader.phi(&incoming)
}

/// A wave operation under the function's token keeps each exit's code after the loop.
pub fn exits(shader: &mut Shader, size: u32) -> String {
    const SUM: &str = "i32 @llvm.spv.wave.reduce.sum.i32";
    shader.item(format_args!("declare {SUM}(i32)"));
    let own = Loop::open(shader, 0, &shader.a.clone(), &shader.b.clone());
    let mut states = vec![own.state.clone()];
    for i in 0..size {
        let state = shader.mix_input(&states[i as usize], i % 8);
        shader.branch(&state, i, format_args!("leave{i}"), format_args!("stay{i}"));
        shader.label(format_args!("stay{i}"));
        states.push(state);
    }
    own.close(shader, &format!("add i32 {}, 1", states[size as usize]));
    let mut incoming = vec![shader.incoming(&own.state)];
    let bundle = format!("[ \"convergencectrl\"(token {}) ]", shader.token);
    for (i, state) in states[1..].iter().enumerate() {
        shader.jump("join");
        shader.label(format_args!("leave{i}"));
        let sum = shader.value(format_args!("call {SUM}(i32 {state}) {bundle}"));
        incoming.push(shader.incoming(&sum));
    }
    shader.enter("join");
    shader.phi(&incoming)
}

/// Each block leads to the next and to a random one. The switch enters the first eight.
pub fn irreducible(shader: &mut Shader, size: u32) -> String {
    let mut rng = Rng::with_seed(0);
    let name = |i| if i < size { format!("case{i}") } else { "join".to_owned() };
    let targets: Vec<_> = (0..size).map(|i| [i + 1, rng.u32(..size)]).collect();
    let mut incoming = vec![Vec::new(); size as usize + 1];
    for i in (0..size.min(8)).chain([size]) {
        incoming[i as usize].push(shader.incoming(&shader.b));
    }
    for (i, pair) in targets.iter().enumerate() {
        pair.iter().for_each(|&to| incoming[to as usize].push(format!("[ %state{i}, %case{i} ]")));
    }
    dispatch(shader, size.min(8));
    for (i, [next, other]) in (0..).zip(targets) {
        shader.label(name(i));
        let state = shader.phi(&incoming[i as usize]);
        let mixed = shader.mix_input(&state, i % 8);
        shader.emit(format_args!("%state{i} = add i32 {mixed}, {i}"));
        shader.branch(&mixed, i, name(next), name(other));
    }
    shader.label("join");
    shader.phi(&incoming[size as usize])
}
