#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| puzzle_ls::fuzzing::readings(bytes));
