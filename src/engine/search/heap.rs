//! Tables that are too large for the stack.

/// An array made on the heap, where it cannot overflow a small stack.
pub fn filled<T: Clone, const LEN: usize>(value: T) -> Box<[T; LEN]> {
    vec![value; LEN].try_into().unwrap_or_else(|_| unreachable!("the length is as asked"))
}
