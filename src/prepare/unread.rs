//! Removes the stores to private globals that nothing reads.
//!
//! An initialiser that holds an address is stored by a constructor. Rust has one for the source
//! location of every panic, and those are unread once each panic has become a trap.

use cranelift_entity::SecondaryMap;

use super::places::{Place, Places, Use, Variable};
use crate::error::Result;
use crate::ir::{Edit, Global, Module, Op, Sharing, Storage, remove_dead_code, rewrite};

/// Each round frees the globals whose addresses the last one's stores held.
const ROUNDS: usize = 4;

pub(super) fn drop_stores(module: &mut Module) -> Result<()> {
    for _ in 0..ROUNDS {
        // `Some(true)` for a global that is only stored to.
        let mut is_unread = SecondaryMap::<Global, Option<bool>>::new();
        let scans = module.definitions().map(|(id, function)| {
            let places = Places::scan(&module.pool, function, |_, place, used| {
                if let Variable::Global(global) = place.variable {
                    let data = &module.globals[global];
                    let is_own =
                        (data.storage, data.sharing) == (Storage::Private, Sharing::AsStored);
                    *is_unread[global].get_or_insert(is_own) &= matches!(used, Use::Store(_));
                }
            });
            (id, places)
        });
        let scans: Vec<_> = scans.collect();
        if !is_unread.values().any(|&it| it == Some(true)) {
            break;
        }
        for (_, global) in &mut module.pool.debug.globals {
            global.take_if(|&mut global| is_unread[global] == Some(true));
        }
        for (id, places) in scans {
            rewrite(&mut module.pool, &mut module.functions[id], |builder, inst| {
                let data = &builder.function.insts[inst];
                let is_dead = matches!(data.op, Op::Store { .. })
                    && matches!(places.of(builder.pool, data.args[0]),
                        Some(Place { variable: Variable::Global(it), .. }) if is_unread[it] == Some(true));
                Ok(if is_dead { Edit::Remove } else { Edit::Keep })
            })?;
            remove_dead_code(&mut module.functions[id]);
        }
    }
    Ok(())
}
