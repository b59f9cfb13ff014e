//! Khronos's validation layer: its settings, and the messages that it sends.

use std::ffi::{CStr, c_void};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{mem, ptr};

use anyhow::{Result, ensure};
use ash::vk;

pub(super) const NAME: &CStr = c"VK_LAYER_KHRONOS_validation";

pub(super) fn is_installed(entry: &ash::Entry) -> Result<bool> {
    // SAFETY: the query has no preconditions.
    let layers = unsafe { entry.enumerate_instance_layer_properties()? };
    Ok(layers.iter().any(|layer| layer.layer_name_as_c_str() == Ok(NAME)))
}

/// Where the layer's defaults would let a fault pass.
pub(super) fn settings() -> [vk::LayerSettingEXT<'static>; 4] {
    let switch = |name, value: &'static vk::Bool32| {
        let setting = vk::LayerSettingEXT::default().layer_name(NAME).setting_name(name);
        let (ty, p_values) = (vk::LayerSettingTypeEXT::BOOL32, ptr::from_ref(value).cast());
        vk::LayerSettingEXT { ty, value_count: 1, p_values, ..setting }
    };
    [
        // A module that has passed on one device may be invalid on one with fewer features.
        switch(c"check_shaders_caching", &vk::FALSE),
        switch(c"enable_message_limit", &vk::FALSE),
        // Lavapipe needs none of the runner's barriers, but a GPU does.
        switch(c"validate_sync", &vk::TRUE),
        switch(c"syncval_shader_accesses_heuristic", &vk::TRUE),
    ]
}

/// The layer's warnings and errors.
#[derive(Default)]
pub(super) struct Log(Mutex<Vec<String>>);

impl Log {
    /// Describes a messenger that writes here. It must not outlive the log, nor the log move.
    pub fn messenger(&self) -> vk::DebugUtilsMessengerCreateInfoEXT<'static> {
        use vk::{
            DebugUtilsMessageSeverityFlagsEXT as Severity, DebugUtilsMessageTypeFlagsEXT as Type,
        };
        vk::DebugUtilsMessengerCreateInfoEXT::default()
            .message_severity(Severity::WARNING | Severity::ERROR)
            .message_type(Type::GENERAL | Type::VALIDATION | Type::PERFORMANCE)
            .pfn_user_callback(Some(receive))
            .user_data(ptr::from_ref(self).cast_mut().cast())
    }

    /// The outcome of some calls, unless the layer has objected to any of them.
    pub fn judge<T>(&self, outcome: Result<T>) -> Result<T> {
        let messages = mem::take(&mut *self.messages());
        ensure!(messages.is_empty(), "the validation layer objects\n{}", messages.join("\n"));
        outcome
    }

    fn messages(&self) -> MutexGuard<'_, Vec<String>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Logs a message, and has the layer keep an invalid call from the driver, which might crash.
unsafe extern "system" fn receive(
    severity: vk::DebugUtilsMessageSeverityFlagsEXT,
    _: vk::DebugUtilsMessageTypeFlagsEXT,
    data: *const vk::DebugUtilsMessengerCallbackDataEXT<'_>,
    log: *mut c_void,
) -> vk::Bool32 {
    // SAFETY: Vulkan passes a valid message, and the pointer that `Log::messenger` gave it.
    let (log, id, text) = unsafe {
        (&*log.cast::<Log>(), (*data).message_id_name_as_c_str(), (*data).message_as_c_str())
    };
    // The loader warns of drivers and layers on the machine that are not in use.
    if id == Some(c"Loader Message") {
        return vk::FALSE;
    }
    let [id, text] = [id, text].map(|part| part.unwrap_or_default().to_string_lossy());
    log.messages().push(format!("{id}: {}", text.trim_end()));
    (severity == vk::DebugUtilsMessageSeverityFlagsEXT::ERROR).into()
}
