//! What the store needs to know of the file system. All that differs between systems is here.

use std::{fs, io, path::Path};

use rusqlite::Connection;

/// Whether the open file no longer has its name.
#[cfg(unix)]
pub fn has_moved(connection: &Connection) -> bool {
    let mut has_moved = 0;
    let asked = connection.file_control(None::<&str>, rusqlite::FileControl::HasMoved(&mut has_moved));
    asked.is_ok() && has_moved != 0
}

/// Windows lets nobody delete or rename a file that SQLite has open.
#[cfg(windows)]
pub fn has_moved(_: &Connection) -> bool {
    false
}

/// Whether `folder` may be on another machine.
#[cfg(any(target_os = "linux", target_os = "android"))]
pub fn is_remote(folder: &Path) -> bool {
    // The numbers of statfs(2). FUSE is among them for sshfs and its like.
    const SHARED: [(&str, u32); 15] = [
        ("9p", 0x0102_1997),
        ("afs", 0x5346_414f),
        ("ceph", 0x00c3_6400),
        ("cifs", 0xff53_4d42),
        ("coda", 0x7375_7245),
        ("fuse", 0x6573_5546),
        ("gfs2", 0x0116_1970),
        ("gpfs", 0x4750_4653),
        ("kafs", 0x6b41_4653),
        ("lustre", 0x0bd0_0bd0),
        ("nfs", 0x6969),
        ("ocfs2", 0x7461_636f),
        ("smb", 0x517b),
        ("smb2", 0xfe53_4d42),
        ("vboxsf", 0x786f_4256),
    ];
    rustix::fs::statfs(folder).is_ok_and(|system| SHARED.iter().any(|&(_, number)| number == system.f_type as u32))
}

#[cfg(any(target_os = "macos", target_os = "freebsd"))]
pub fn is_remote(folder: &Path) -> bool {
    const MNT_LOCAL: u64 = 0x1000;
    rustix::fs::statfs(folder).is_ok_and(|system| system.f_flags as u64 & MNT_LOCAL == 0)
}

/// A drive letter that stands for a share resolves to the share's own name.
#[cfg(windows)]
pub fn is_remote(folder: &Path) -> bool {
    use std::path::{Component, Prefix};
    folder.canonicalize().is_ok_and(|folder| {
        matches!(folder.components().next(), Some(Component::Prefix(start)) if matches!(start.kind(), Prefix::VerbatimUNC(..)))
    })
}

#[cfg(not(any(target_os = "linux", target_os = "android", target_os = "macos", target_os = "freebsd", windows)))]
pub fn is_remote(_: &Path) -> bool {
    false
}

/// Whether `folder`'s disk lacks the little room that opening a database takes.
#[cfg(unix)]
pub fn is_full(folder: &Path) -> bool {
    const LEAST_BYTES: u64 = 64 << 10;
    rustix::fs::statvfs(folder).is_ok_and(|disk| {
        disk.f_bavail.saturating_mul(disk.f_frsize) < LEAST_BYTES || (disk.f_files > 0 && disk.f_favail == 0)
    })
}

/// On Windows, SQLite names a full disk itself.
#[cfg(windows)]
pub fn is_full(_: &Path) -> bool {
    false
}

#[cfg(unix)]
pub fn private_folders() -> fs::DirBuilder {
    let mut builder = fs::DirBuilder::new();
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder
}

/// By its name, since closing a file would let go of SQLite's locks on it.
#[cfg(unix)]
pub fn shut_out_others(path: &Path) -> io::Result<()> {
    use std::os::unix::fs::PermissionsExt;
    let mode = fs::metadata(path)?.permissions().mode();
    if mode & 0o077 == 0 { Ok(()) } else { fs::set_permissions(path, fs::Permissions::from_mode(mode & !0o077)) }
}

#[cfg(unix)]
pub fn hand_to_folders_owner(path: &Path) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, lchown};
    let folder = fs::metadata(path.parent().unwrap_or(path))?;
    if fs::symlink_metadata(path)?.uid() == folder.uid() {
        Ok(())
    } else {
        lchown(path, Some(folder.uid()), Some(folder.gid()))
    }
}

// On Windows a file takes its rights from its folder, and a person's own folders are closed to others.
#[cfg(windows)]
pub fn private_folders() -> fs::DirBuilder {
    fs::DirBuilder::new()
}

#[cfg(windows)]
pub fn shut_out_others(_: &Path) -> io::Result<()> {
    Ok(())
}

#[cfg(windows)]
pub fn hand_to_folders_owner(_: &Path) -> io::Result<()> {
    Ok(())
}
