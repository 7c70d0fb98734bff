//! The style, the scripts and the icon, which are part of the binary.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    sync::{LazyLock, OnceLock},
};

macro_rules! scripts {
    ($($name:literal)+) => { [$(($name, include_str!(concat!("../page/", $name)))),+] };
}

const SCRIPTS: [(&str, &str); 12] = scripts!(
    "main.js" "dialogs.js" "dom.js" "effects.js" "glide.js" "history.js" "keys.js" "link.js" "patch.js" "pointer.js"
    "points.js" "slide.js"
);
const STYLE: &str = concat!(
    include_str!("../page/base.css"),
    include_str!("../page/layout.css"),
    include_str!("../page/boards.css"),
    include_str!("../page/parts.css"),
);
const OTHERS: [(&str, &str); 2] = [("style.css", STYLE), ("icon.svg", include_str!("../page/icon.svg"))];

/// It changes with the files, so that a browser may keep them for good. No code begins with a hyphen.
static FOLDER: LazyLock<String> = LazyLock::new(|| {
    let mut hasher = DefaultHasher::new();
    (SCRIPTS, OTHERS).hash(&mut hasher);
    format!("/-/{:08x}/", hasher.finish() as u32)
});
static DEFLATED: [OnceLock<Vec<u8>>; SCRIPTS.len() + OTHERS.len()] = [const { OnceLock::new() }; _];

pub struct Asset {
    pub media_type: &'static str,
    pub content: &'static [u8],
    pub deflated: &'static [u8],
}

pub fn path(name: &str) -> String {
    format!("{}{name}", *FOLDER)
}

pub fn scripts() -> impl Iterator<Item = &'static str> {
    SCRIPTS.iter().map(|&(name, _)| name)
}

pub fn at(path: &str) -> Option<Asset> {
    let wanted = path.strip_prefix(&*FOLDER)?;
    let (&(name, content), deflated) =
        SCRIPTS.iter().chain(&OTHERS).zip(&DEFLATED).find(|((name, _), _)| *name == wanted)?;
    let media_type = match name.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        _ => "image/svg+xml",
    };
    let deflated = deflated.get_or_init(|| miniz_oxide::deflate::compress_to_vec_zlib(content.as_bytes(), 6));
    Some(Asset { media_type, content: content.as_bytes(), deflated })
}
