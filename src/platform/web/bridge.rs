//! Calls the functions that `assets/web/main.js` offers by name. Arguments and answers are lists
//! of byte strings, so this is the only place where pointers cross.

#![allow(unsafe_code, reason = "the browser boundary")]

use std::str::FromStr;

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    fn push_argument(bytes: *const u8, length: usize);
    /// Calls the function that the first argument names, and returns the number of its answers.
    safe fn invoke() -> usize;
    safe fn answer_length(index: usize) -> usize;
    fn copy_answer(index: usize, buffer: *mut u8);
}

/// What a function returned, to be taken in order.
pub struct Answers(std::vec::IntoIter<Vec<u8>>);

impl Answers {
    pub fn bytes(&mut self) -> Option<Vec<u8>> {
        self.0.next()
    }

    pub fn text(&mut self) -> Option<String> {
        String::from_utf8(self.bytes()?).ok()
    }

    pub fn parse<T: FromStr>(&mut self) -> Option<T> {
        self.text()?.parse().ok()
    }
}

pub fn call(function: &str, arguments: &[&[u8]]) -> Answers {
    for bytes in [function.as_bytes()].iter().chain(arguments) {
        // SAFETY: the page copies these bytes during the call.
        unsafe { push_argument(bytes.as_ptr(), bytes.len()) };
    }
    let answers = (0..invoke()).map(|index| {
        let mut answer = vec![0; answer_length(index)];
        // SAFETY: the page writes as many bytes as it has just said.
        unsafe { copy_answer(index, answer.as_mut_ptr()) };
        answer
    });
    Answers(answers.collect::<Vec<_>>().into_iter())
}

pub fn call_with_text(function: &str, arguments: &[impl AsRef<str>]) -> Answers {
    let arguments: Vec<_> = arguments.iter().map(|text| text.as_ref().as_bytes()).collect();
    call(function, &arguments)
}
