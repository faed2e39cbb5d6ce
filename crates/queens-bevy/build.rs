//! Gives the Windows program its icon.

fn main() -> std::io::Result<()> {
    const ICON: &str = "../../assets/icons/queens.ico";
    println!("cargo::rerun-if-changed={ICON}");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "windows") {
        let mut resource = winresource::WindowsResource::new();
        resource
            .set_icon(ICON)
            .set("ProductName", "Queens")
            .set("FileDescription", "Queens")
            .compile()?;
    }
    Ok(())
}
