//! Entry points, and the attributes that configure them.

use spirv::ExecutionMode::{self, *};

use super::semantics::Point;
use crate::TargetEnv;
use crate::hlsl::check::Checker;
use crate::hlsl::interface::EntryPoint;
use crate::hlsl::profile::Stage;
use crate::hlsl::tree::Function;
use crate::hlsl::types::Attribute;
use crate::hlsl::warnings::IGNORED_FEATURES;

/// The attributes of a pixel shader that stand for a mode. Those in one group exclude each other.
const PIXEL_MODES: [&[(&str, ExecutionMode)]; 6] = [
    &[("earlydepthstencil", EarlyFragmentTests)],
    &[("vk::early_and_late_tests", EarlyAndLateFragmentTestsAMD)],
    &[("vk::post_depth_coverage", PostDepthCoverage)],
    &[("vk::depth_unchanged", DepthUnchanged)],
    &[
        ("vk::stencil_ref_unchanged_front", StencilRefUnchangedFrontAMD),
        ("vk::stencil_ref_greater_equal_front", StencilRefGreaterFrontAMD),
        ("vk::stencil_ref_less_equal_front", StencilRefLessFrontAMD),
    ],
    &[
        ("vk::stencil_ref_unchanged_back", StencilRefUnchangedBackAMD),
        ("vk::stencil_ref_greater_equal_back", StencilRefGreaterBackAMD),
        ("vk::stencil_ref_less_equal_back", StencilRefLessBackAMD),
    ],
];

impl<'a> Checker<'a, '_> {
    pub(super) fn describe_entry_point(
        &mut self,
        function: &'a Function<'a>,
        stage: Stage,
    ) -> Option<EntryPoint<'a>> {
        if Stage::RAYS.contains(&stage) {
            return self.describe_ray_stage(function, stage);
        }
        let definition = function.definition.get()?;
        let declared = &definition.declared;
        let has_groups = matches!(stage, Stage::Compute | Stage::Mesh | Stage::Amplification);
        let mut attribute = |name, owner: Stage| {
            let attribute = declared.attribute(name).or(function.declared.attribute(name))?;
            if owner != stage {
                let message = format!("'{name}' has no effect on a {} shader", stage.name());
                self.diagnostics.warn(IGNORED_FEATURES, attribute.span, message);
            }
            (owner == stage).then_some(attribute)
        };
        let (threads, waves) = (
            attribute("numthreads", if has_groups { stage } else { Stage::Compute }),
            attribute("wavesize", Stage::Compute),
        );
        let groups = PIXEL_MODES.map(|group| {
            let given = group
                .iter()
                .filter_map(|&(name, mode)| Some((attribute(name, Stage::Pixel)?, mode)));
            given.collect::<Vec<_>>()
        });
        let mut modes = Vec::new();
        // Vulkan 1.0 has neither these modes nor wave operations.
        let has_waves = self.options.target_env >= TargetEnv::Vulkan1_1;
        match attribute("waveopsincludehelperlanes", Stage::Pixel) {
            Some(_) if has_waves => modes.extend([MaximallyReconvergesKHR, RequireFullQuadsKHR]),
            Some(attribute) => {
                let message = "'WaveOpsIncludeHelperLanes' has no effect before Vulkan 1.1";
                self.diagnostics.warn(IGNORED_FEATURES, attribute.span, message);
            }
            None => {}
        }
        for group in groups {
            if let [(first, _), (second, _), ..] = group[..] {
                self.diagnostics
                    .error(second.span, format!("'{}' contradicts '{}'", second.name, first.name));
            }
            modes.extend(group.first().map(|&(_, mode)| mode));
        }
        if has_groups && threads.is_none() {
            let message = format!(
                "the {} shader '{}' needs a 'numthreads' attribute",
                stage.name(),
                declared.name
            );
            self.diagnostics.error(declared.span, message);
        }
        let counts = self.describe_primitives(function, definition, stage, &mut modes)?;
        let patch_function = self.patch_function(function, stage);
        let [mut inputs, mut outputs] = [true, false].map(|is_input| {
            let point = Point::new(stage, is_input);
            let leaves = self.leaves_of(function, patch_function, point);
            self.signature_of(&leaves, point, &mut modes)
        });
        self.add_implicit_variables(definition, stage, [&mut inputs, &mut outputs]);
        if modes.contains(&DepthUnchanged)
            && (modes.contains(&DepthGreater) || modes.contains(&DepthLess))
        {
            self.diagnostics.error(
                declared.span,
                "'vk::depth_unchanged' contradicts the semantic of the depth",
            );
        }
        let workgroup_size = threads.map(|attribute| self.workgroup_size(attribute));
        let wave_sizes = waves.map(|attribute| self.wave_sizes(attribute)).unwrap_or_default();
        let bare = EntryPoint::new(function, stage);
        Some(EntryPoint {
            workgroup_size,
            wave_sizes,
            modes,
            counts,
            patch_function,
            inputs,
            outputs,
            ..bare
        })
    }

    fn workgroup_size(&mut self, attribute: &Attribute) -> [u32; 3] {
        let size = [0, 1, 2].map(|axis| attribute.integer(axis).unwrap_or(1));
        if size.iter().any(|extent| extent.cast_signed() < 1) {
            self.diagnostics
                .error(attribute.span, "each argument of 'numthreads' must be at least 1");
        }
        size
    }

    fn wave_sizes(&mut self, attribute: &Attribute) -> Vec<u32> {
        let sizes: Vec<_> = (0..).map_while(|index| attribute.integer(index)).collect();
        let is_ordered = match sizes[..] {
            [least, greatest] => least <= greatest,
            [least, greatest, preferred] => (least..=greatest).contains(&preferred),
            _ => true,
        };
        if !sizes.iter().all(|size| size.is_power_of_two() && (4..=128).contains(size)) {
            self.diagnostics
                .error(attribute.span, "a wave size must be a power of two from 4 to 128");
        } else if !is_ordered {
            self.diagnostics.error(
                attribute.span,
                "the wave sizes must be the least, the greatest, and one between them",
            );
        }
        sizes
    }
}
