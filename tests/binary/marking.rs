//! Marking a word search solver's reports.

use serde_json::json;

use crate::small;

#[test]
fn each_report_is_marked_however_the_others_fare() {
    let folder = small();
    let right = folder.run("solve --cells", 0).out;
    let utf16 = "\u{feff}".encode_utf16().chain(right.encode_utf16());
    folder.write(
        "ada/words.txt",
        utf16.flat_map(u16::to_le_bytes).collect::<Vec<u8>>(),
    );
    folder.write("ben.txt", right.replace("SW", "SE"));
    folder.write("empty.txt", "\n");
    folder.write("core", "\0\x01");
    folder.write("flood.txt", "y\n".repeat(1000));
    let shown = folder.run("mark --report ada/words.txt", 0).out;
    assert_eq!(shown.replace('\\', "/"), "ada/words.txt: correct\n");
    assert_eq!(
        folder
            .run_with("mark puzzle.txt words.txt --report -", &right)
            .status,
        0
    );
    assert_eq!(
        folder.json("mark puzzle.txt --report ben.txt", 1),
        json!([{
            "path": "ben.txt", "correct": false, "unlisted": 0,
            "differences": [{ "line": 9, "message": "`has` is at (1,3) SW, not at (1,3) SE" }]
        }])
    );
    let all = folder.run(
        "mark --report gone.txt empty.txt core flood.txt ada/words.txt",
        2,
    );
    for part in [
        "gone.txt: 1 difference\n",
        "is empty",
        "flood.txt: 1005 differences",
        "and 805 more",
        "words.txt: correct",
    ] {
        assert!(all.out.contains(part), "{part}: {}", all.out);
    }
    assert!(all.err.ends_with("Correct: 1 of 5 reports.\n"));
    folder.write("puzzle.txt", "3 3\ncbh\nba\nsat\n");
    assert_eq!(folder.run("mark --report ben.txt", 1).out, "");
}

#[test]
fn colours_in_a_report_are_no_difference() {
    let folder = small();
    let report = folder.run("solve", 0).out;
    folder.write("report", report.replace("Word", "\x1b[1;32mWord\x1b[0m"));
    assert_eq!(
        folder.run("mark --report report", 0).out,
        "report: correct\n"
    );
}
