//! Runs a job on another thread, a batch at a time.
//!
//! The channel is bounded, and that is the whole of the control: stop receiving and the worker
//! blocks, receive and it resumes, drop the [`Worker`] and it ends with the batch in hand.

use crossbeam_channel::{Receiver, Sender, TryRecvError, bounded};
use std::thread;

/// Work that comes in batches.
pub trait Job: Clone + Send + 'static {
    type Batch: Send + 'static;
    /// How many batches may wait in the channel.
    const BACKLOG: usize;

    fn next_batch(&mut self) -> Option<Self::Batch>;
}

/// The receiving end of one run. Each run has a channel of its own, so no batch is ever stale.
pub struct Worker<J: Job> {
    batches: Receiver<J::Batch>,
    /// Where there are no threads, as in a browser, the job runs when its batches are asked for.
    inline: Option<(J, Sender<J::Batch>)>,
}

impl<J: Job> Worker<J> {
    pub fn start(job: J) -> Self {
        let (sender, batches) = bounded(J::BACKLOG);
        let mut threaded = job.clone();
        let spawned = thread::Builder::new().name("solver".into()).spawn(move || {
            while let Some(batch) = threaded.next_batch() {
                if sender.send(batch).is_err() {
                    return;
                }
            }
        });
        match spawned {
            Ok(_) => Self { batches, inline: None },
            Err(_) => Self::inline(job),
        }
    }

    fn inline(job: J) -> Self {
        let (sender, batches) = bounded(J::BACKLOG);
        Self { batches, inline: Some((job, sender)) }
    }

    /// Waits for the next batch. `None` means that the worker has gone.
    pub fn wait(&mut self) -> Option<J::Batch> {
        self.work_inline(1);
        self.batches.recv().ok()
    }

    /// The batches that are ready, without waiting. `None` means that the worker has gone.
    pub fn ready(&mut self) -> Option<Vec<J::Batch>> {
        const INLINE_BATCHES_A_FRAME: usize = 8;
        self.work_inline(INLINE_BATCHES_A_FRAME);
        match self.batches.try_recv() {
            Ok(first) => {
                Some([first].into_iter().chain(self.batches.try_iter().take(J::BACKLOG)).collect())
            }
            Err(TryRecvError::Empty) => Some(Vec::new()),
            Err(TryRecvError::Disconnected) => None,
        }
    }

    fn work_inline(&mut self, batches: usize) {
        while self.batches.len() < batches.min(J::BACKLOG) {
            let Some((job, sender)) = &mut self.inline else { return };
            if job.next_batch().is_none_or(|batch| sender.try_send(batch).is_err()) {
                self.inline = None;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::playback::jobs::SendEvents;
    use crate::{Algorithm, Cursor, Size};
    use std::sync::Arc;
    use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
    use std::time::Duration;

    /// Never ends, and shows how many batches it has made.
    #[derive(Clone)]
    struct Endless(Arc<AtomicUsize>);

    impl Job for Endless {
        type Batch = usize;
        const BACKLOG: usize = 4;

        fn next_batch(&mut self) -> Option<usize> {
            Some(self.0.fetch_add(1, SeqCst))
        }
    }

    #[track_caller]
    fn eventually(condition: impl Fn() -> bool) {
        let held = (0..30_000).any(|_| {
            thread::sleep(Duration::from_millis(1));
            condition()
        });
        assert!(held);
    }

    #[test]
    fn a_worker_blocks_when_unread_resumes_when_read_and_ends_when_dropped() {
        let made = Arc::new(AtomicUsize::new(0));
        let mut worker = Worker::start(Endless(made.clone()));
        let when_blocked = Endless::BACKLOG + 1;
        eventually(|| made.load(SeqCst) >= when_blocked);
        thread::sleep(Duration::from_millis(30));
        assert_eq!(made.load(SeqCst), when_blocked);

        assert_eq!(worker.wait(), Some(0));
        eventually(|| made.load(SeqCst) == when_blocked + 1);

        drop(worker);
        eventually(|| Arc::strong_count(&made) == 1);
        assert_eq!(made.load(SeqCst), when_blocked + 1);
    }

    #[test]
    fn an_inline_worker_sends_what_a_thread_does() {
        let job = SendEvents { solver: Algorithm::Recursive, run: Cursor::new(Size::default()) };
        let all = |mut worker: Worker<SendEvents<Cursor>>| -> Vec<_> {
            std::iter::from_fn(|| worker.wait()).flatten().collect()
        };
        let threaded = all(Worker::start(job.clone()));
        assert_eq!(threaded.len(), 33_589);
        assert_eq!(all(Worker::inline(job.clone())), threaded);

        let mut polled = Worker::inline(job);
        let polled: Vec<_> = std::iter::from_fn(|| polled.ready()).flatten().flatten().collect();
        assert_eq!(polled, threaded);
    }
}
