//! What C passes in, as Rust's types. A null pointer is noticed, and never followed.

use std::ffi::{CStr, CString, OsStr, c_char, c_int, c_void};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::{io, ptr, slice};

use llspv::hlsl::Includes;

/// The arguments that all compilations have. `None` stands for a pointer that must not be null.
pub struct Input<'a> {
    pub path: &'a Path,
    pub bytes: Option<&'a [u8]>,
    pub flags: Option<Vec<&'a OsStr>>,
}

impl Input<'_> {
    /// # Safety
    /// Each pointer must be null, or valid for its length and for as long as the result lives.
    pub unsafe fn new(
        name: *const c_char,
        data: *const c_void,
        size: usize,
        flags: *const *const c_char,
        flag_count: usize,
    ) -> Self {
        // SAFETY: by the caller's promise.
        unsafe {
            let flags = array(flags, flag_count);
            Self {
                path: string(name).map_or(Path::new("<input>"), Path::new),
                bytes: array(data.cast(), size),
                flags: flags.and_then(|flags| flags.iter().map(|&flag| string(flag)).collect()),
            }
        }
    }

    /// What messages call the input.
    pub fn name(&self) -> String {
        self.path.display().to_string()
    }
}

/// # Safety
/// `start` must be null, or lead to `len` elements that live for `'a`.
unsafe fn array<'a, T>(start: *const T, len: usize) -> Option<&'a [T]> {
    if start.is_null() {
        return (len == 0).then_some(&[]);
    }
    // SAFETY: by the caller's promise.
    Some(unsafe { slice::from_raw_parts(start, len) })
}

/// # Safety
/// `start` must be null, or a C string that lives for `'a`.
unsafe fn string<'a>(start: *const c_char) -> Option<&'a OsStr> {
    // SAFETY: by the caller's promise.
    (!start.is_null()).then(|| OsStr::from_bytes(unsafe { CStr::from_ptr(start) }.to_bytes()))
}

/// `llspv_include_callback`. Its status is an integer here, as C may return any.
pub type ReadFile =
    unsafe extern "C" fn(*mut c_void, *const c_char, *mut *const c_void, *mut usize) -> c_int;

const FOUND: c_int = 0;
const NOT_FOUND: c_int = 1;

/// A host's include callback, with its state.
pub struct Callback {
    read: ReadFile,
    user: *mut c_void,
}

// SAFETY: the caller of `includes` keeps it on one thread.
unsafe impl Send for Callback {}
// SAFETY: likewise.
unsafe impl Sync for Callback {}

impl Callback {
    /// # Safety
    /// `read` must keep the header's contract while the result lives, which must stay on this thread.
    pub unsafe fn includes(read: ReadFile, user: *mut c_void) -> Includes {
        let callback = Self { read, user };
        Includes::from_fn(move |path| callback.call(path))
    }

    fn call(&self, path: &Path) -> io::Result<Vec<u8>> {
        let path = CString::new(path.as_os_str().as_bytes())?;
        let (mut data, mut size) = (ptr::null(), 0);
        // SAFETY: by the promise to `includes`.
        match unsafe { (self.read)(self.user, path.as_ptr(), &raw mut data, &raw mut size) } {
            // SAFETY: the contents last until the next call, and are copied before that.
            FOUND => unsafe { array(data.cast(), size) }
                .map(<[u8]>::to_vec)
                .ok_or_else(|| io::Error::other("the include callback gave NULL")),
            NOT_FOUND => Err(io::ErrorKind::NotFound.into()),
            _ => Err(io::Error::other("the include callback failed")),
        }
    }
}
