use std::sync::OnceLock;

use crate::host::HostRef;

/// Who works on the parts of a task.
#[derive(Clone, Copy)]
pub enum Threads {
    One,
    Of(HostRef),
}

impl Threads {
    /// Does a chore and some work side by side. With one thread, the chore comes first.
    pub fn beside<Out: Send + Sync>(
        self,
        chore: impl Fn() + Sync,
        work: impl Fn() -> Out + Sync,
    ) -> Out {
        let result = OnceLock::new();
        let keep_result = || _ = result.set(work());
        let parts: [&(dyn Fn() + Sync); 2] = [&chore, &keep_result];
        self.map(parts, |part| part());
        result.into_inner().expect("a host does every part")
    }

    pub fn map<Part, Out, const N: usize>(
        self,
        parts: [Part; N],
        work: impl Fn(Part) -> Out + Sync,
    ) -> [Out; N]
    where
        Part: Copy + Sync,
        Out: Send + Sync,
    {
        let Threads::Of(host) = self else {
            return parts.map(work);
        };
        let results: [OnceLock<Out>; N] = std::array::from_fn(|_| OnceLock::new());
        host.in_parallel(N, &|index| {
            results[index].get_or_init(|| work(parts[index]));
        });
        results.map(|result| result.into_inner().expect("a host does every part"))
    }
}
