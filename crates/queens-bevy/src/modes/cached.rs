//! Keeps a listing from frame to frame.

use queens_present::Listing;
use std::sync::Arc;

/// The listing that was last made, and what it was made for.
pub struct CachedListing<K>(Option<(K, Arc<Listing>)>);

impl<K: PartialEq> CachedListing<K> {
    pub const EMPTY: Self = Self(None);

    pub fn get(&mut self, key: K, make: impl FnOnce() -> Listing) -> Arc<Listing> {
        self.0.take_if(|(made_for, _)| *made_for != key);
        self.0.get_or_insert_with(|| (key, make().into())).1.clone()
    }
}
