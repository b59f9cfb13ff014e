//! Times a process. Neither a shell nor polling is used, as both would blur a short run.

use std::io;
use std::mem::MaybeUninit;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

#[derive(Clone, Copy, Default)]
pub struct Cost {
    /// From the start of the process to its end.
    pub time: Duration,
    /// The peak resident size, in KiB.
    pub memory: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    Failed,
    Timeout,
    /// `spirv-val` rejects the output.
    Invalid,
}

/// Runs `command` silently, and kills it after `timeout`.
pub fn run(command: &mut Command, timeout: Duration) -> Result<Result<Cost, Failure>> {
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    let (sender, receiver) = mpsc::channel::<Child>();
    let watchdog = thread::spawn(move || {
        let Ok(mut child) = receiver.recv() else { return false };
        matches!(receiver.recv_timeout(timeout), Err(RecvTimeoutError::Timeout))
            && child.kill().is_ok()
    });
    let start = Instant::now();
    let child = command.spawn().with_context(|| format!("cannot start {command:?}"))?;
    let id = child.id();
    sender.send(child)?;
    let (status, memory) = wait(id)?;
    let time = start.elapsed();
    drop(sender);
    Ok(match watchdog.join().expect("the watchdog does not panic") {
        true => Err(Failure::Timeout),
        false if status != 0 => Err(Failure::Failed),
        false => Ok(Cost { time, memory }),
    })
}

/// The status and peak memory of a child, once it has ended.
#[expect(unsafe_code, reason = "the standard library does not report a child's use of memory")]
fn wait(id: u32) -> io::Result<(i32, u64)> {
    let (mut status, mut usage) = (0, MaybeUninit::<libc::rusage>::zeroed());
    // SAFETY: both pointers are valid for writes, and all zeros is a valid `rusage`.
    let (result, usage) = unsafe {
        (libc::wait4(id.cast_signed(), &raw mut status, 0, usage.as_mut_ptr()), usage.assume_init())
    };
    if result < 0 {
        return Err(io::Error::last_os_error());
    }
    Ok((status, usage.ru_maxrss.cast_unsigned()))
}
