//! The key by which clients know this server again.

use std::{
    fs,
    io::{self, Write},
    path::Path,
};

use russh::keys::{
    HashAlg, PrivateKey,
    ssh_key::{LineEnding, private::Ed25519Keypair},
};

pub struct HostKey(PrivateKey);

impl HostKey {
    /// Makes the key on first use. A file that is there is never replaced, since clients would distrust a new key.
    pub fn at(path: &Path) -> io::Result<Self> {
        if !path.exists() {
            create(path)?;
        }
        PrivateKey::from_openssh(fs::read(path)?).map(Self).map_err(io::Error::other)
    }

    pub(super) fn private(&self) -> &PrivateKey {
        &self.0
    }

    /// As `ssh` shows it.
    pub fn fingerprint(&self) -> String {
        self.0.fingerprint(HashAlg::Sha256).to_string()
    }
}

fn create(path: &Path) -> io::Result<()> {
    let (mut seed, folder) = ([0; 32], path.parent().unwrap_or(Path::new(".")));
    getrandom::fill(&mut seed).map_err(io::Error::other)?;
    let text =
        PrivateKey::from(Ed25519Keypair::from_seed(&seed)).to_openssh(LineEnding::LF).map_err(io::Error::other)?;
    store::files::make_private_folder(folder)?;
    // A temporary file is readable by its owner alone.
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(text.as_bytes())?;
    file.as_file().sync_all()?;
    match file.persist_noclobber(path) {
        Err(failed) if failed.error.kind() != io::ErrorKind::AlreadyExists => Err(failed.error),
        _ => Ok(()),
    }
}
