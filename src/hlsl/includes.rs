//! Where included files come from: the file system, a cache of it, or the caller.
//!
//! The preprocessor decides which paths to try. It asks here which file a path leads to, so that
//! `#pragma once` holds under any spelling, and then reads each file once.

use std::panic::AssertUnwindSafe;
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::{fmt, io};

use rustc_hash::FxHashMap;

use super::files::{self, Inode};

/// Where `#include` finds files. The default is the file system, read anew for each shader.
#[derive(Clone, Default)]
pub struct Includes(Provider);

#[derive(Clone, Default)]
enum Provider {
    #[default]
    FileSystem,
    Cache(Arc<Cache>),
    // No state of ours is half changed while it runs, and its own is the caller's concern.
    Callback(Arc<AssertUnwindSafe<Box<Callback>>>),
}

type Callback = dyn Fn(&Path) -> io::Result<Vec<u8>> + Send + Sync;

#[derive(Default)]
struct Cache {
    inodes: Memo<PathBuf, Option<Inode>>,
    contents: Memo<Inode, Option<Contents>>,
}

/// What a file has under all of its paths, and no other file has.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Identity {
    Inode(Inode),
    Path(PathBuf),
}

/// The bytes of a file, or why they cannot be read.
pub(super) type Contents = Result<Arc<Vec<u8>>, String>;

impl Includes {
    /// Asks `read` for every file, and never the file system.
    ///
    /// It gets each path at which the file could be, in the order of the search, without `.` and
    /// with each `..` resolved. [`io::ErrorKind::NotFound`] continues the search, and any other
    /// error fails the shader. It runs on the thread that compiles.
    pub fn from_fn(read: impl Fn(&Path) -> io::Result<Vec<u8>> + Send + Sync + 'static) -> Self {
        Self(Provider::Callback(Arc::new(AssertUnwindSafe(Box::new(read)))))
    }

    /// The file system, of which this value and its clones read each file only once. They never
    /// see a later change.
    pub fn cached() -> Self {
        Self(Provider::Cache(Arc::default()))
    }

    /// The name and the identity of the file at `path`. `None` means that there is surely none.
    pub(super) fn identify(&self, path: PathBuf) -> Option<(PathBuf, Identity)> {
        let inode = match &self.0 {
            Provider::FileSystem => files::inode(&path),
            Provider::Cache(cache) => cache.inodes.get(path.clone(), || files::inode(&path)),
            Provider::Callback(_) => {
                let path = normalize(&path);
                return Some((path.clone(), Identity::Path(path)));
            }
        };
        Some((path, Identity::Inode(inode?)))
    }

    /// The contents of what [`identify`](Self::identify) gave, if there is such a file.
    pub(super) fn read(&self, path: &Path, identity: &Identity) -> Option<Contents> {
        let contents = |result: io::Result<Vec<u8>>| match result {
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            result => Some(result.map(Arc::new).map_err(|error| error.to_string())),
        };
        match (&self.0, identity) {
            (Provider::Callback(read), _) => contents(read.0(path)),
            (Provider::Cache(cache), &Identity::Inode(inode)) => {
                cache.contents.get(inode, || contents(files::read(path)))
            }
            (Provider::FileSystem | Provider::Cache(_), _) => contents(files::read(path)),
        }
    }

    /// For a `path` where there is no file: advice that names the one which was probably meant.
    pub(super) fn suggest(&self, path: &Path) -> Option<String> {
        match self.0 {
            Provider::FileSystem | Provider::Cache(_) => files::suggest_file(path),
            Provider::Callback(_) => None,
        }
    }
}

impl fmt::Debug for Includes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.0 {
            Provider::FileSystem => "Includes::default()",
            Provider::Cache(_) => "Includes::cached()",
            Provider::Callback(_) => "Includes::from_fn(..)",
        })
    }
}

/// Resolves `.` and `..` by the text alone, as an archive or a table of files would need.
fn normalize(path: &Path) -> PathBuf {
    let mut normal = PathBuf::new();
    for component in path.components() {
        match (normal.components().next_back(), component) {
            (_, Component::CurDir) | (Some(Component::RootDir), Component::ParentDir) => {}
            (Some(Component::Normal(_)), Component::ParentDir) => _ = normal.pop(),
            _ => normal.push(component),
        }
    }
    normal
}

/// Computes the value of each key once. A thread waits only for the key that it asks for.
struct Memo<K, V>(Mutex<FxHashMap<K, Arc<OnceLock<V>>>>);

impl<K: Eq + std::hash::Hash, V: Clone> Memo<K, V> {
    fn get(&self, key: K, compute: impl FnOnce() -> V) -> V {
        let mut cells = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let cell = Arc::clone(cells.entry(key).or_default());
        drop(cells);
        cell.get_or_init(compute).clone()
    }
}

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}
