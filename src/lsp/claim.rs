use super::server::Server;
use crate::workspace::{FileId, partner_path};

/// Keeps other jobs off a pair of files for as long as it lives.
pub struct Claim {
    server: Server,
    grid_file: FileId,
}

impl Claim {
    /// `None` while another job has the pair of this file.
    pub fn new(server: &Server, id: &FileId) -> Option<Claim> {
        let analysis = server.workspace().analysis(id);
        let grid_file = analysis.and_then(|analysis| match &analysis.pair.grid_file {
            Some(grid_file) => Some(grid_file.id.clone()),
            None => partner_path(analysis.pair.list_file.as_ref()?).map(FileId::at),
        });
        let grid_file = grid_file.unwrap_or_else(|| id.clone());
        let is_free = server.state().jobs.claimed.insert(grid_file.clone());
        is_free.then(|| Claim {
            server: server.clone(),
            grid_file,
        })
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        self.server.state().jobs.claimed.remove(&self.grid_file);
    }
}
