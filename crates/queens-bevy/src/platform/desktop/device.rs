//! Vulkan, DirectX 12 or Metal where the machine has one, and otherwise OpenGL.

use bevy::prelude::*;
use bevy::render::renderer::{
    RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper,
};
use bevy::render::settings::{RenderCreation, WgpuSettings};
use bevy::tasks::block_on;
use bevy::winit::DisplayHandleWrapper;
use std::sync::Arc;
use wgpu::{Adapter, Backends, DeviceType, Instance, InstanceDescriptor};

pub fn choose(world: &World) -> RenderCreation {
    let allowed = Backends::from_env().unwrap_or(Backends::all());
    let open = |backends: Backends| {
        let display = Box::new(world.resource::<DisplayHandleWrapper>().0.clone());
        let descriptor = InstanceDescriptor::new_with_display_handle_from_env(display);
        let instance = Instance::new(InstanceDescriptor { backends, ..descriptor });
        (block_on(instance.request_adapter(&default())).ok(), instance)
    };
    // A graphics card under OpenGL is better than Vulkan in software.
    let rank = |adapter: &Option<Adapter>| {
        adapter.as_ref().map(|it| it.get_info().device_type != DeviceType::Cpu)
    };
    let modern = rank(&open(allowed & Backends::PRIMARY).0);
    let open_gl = (modern != Some(true)).then(|| open(allowed & Backends::GL));
    let open_gl = open_gl.filter(|(adapter, _)| rank(adapter) > modern);
    open_gl.and_then(|(adapter, instance)| by_hand(adapter?, instance)).unwrap_or_else(|| {
        WgpuSettings { backends: Some(allowed & Backends::PRIMARY), ..default() }.into()
    })
}

/// Bevy opens OpenGL without the display, and then cannot draw in a window.
fn by_hand(adapter: Adapter, instance: Instance) -> Option<RenderCreation> {
    let wanted = wgpu::DeviceDescriptor { required_limits: adapter.limits(), ..default() };
    let (device, queue) = block_on(adapter.request_device(&wanted)).ok()?;
    Some(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}
