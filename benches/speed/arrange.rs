use crate::support::{Folder, data};
use crate::{Times, milliseconds};

/// Each set's best score known from earlier programs, which is the baseline.
#[rustfmt::skip]
const SETS: [(&str, u64); 13] = [
    ("base30-1", 117), ("base30-2", 124), ("base30-3", 124), ("base30-4", 116), ("base30-5", 128),
    ("course30-1", 162), ("course30-2", 158), ("course30-3", 144), ("course30-4", 156), ("course30-5", 159),
    ("course14", 64), ("base72", 285), ("course137", 750),
];

pub fn arrange() {
    let folder = Folder::new(&[]);
    let run = |tiles: &str, seconds: f64| {
        folder.write("tiles.txt", tiles);
        let mut found = serde_json::Value::Null;
        let time = milliseconds(|| {
            found = folder.json(
                &format!("arrange tiles.txt board.txt --fresh --force --seed 1 --time {seconds}"),
                0,
            )
        });
        (
            found["total"].as_u64().unwrap(),
            found["bound"].as_u64().unwrap(),
            time / 1000.0,
        )
    };
    for (name, known) in SETS {
        let [(quick, bound, time), (slow, ..)] = [2.0, 10.0]
            .map(|seconds| run(&data(&format!("benches/data/{name}.tiles.txt")), seconds));
        println!(
            "  {name:11} known {known}, in 2 s {quick} (took {time:.2} s), in 10 s {slow}, bound {bound}"
        );
    }
    for (set, count, deals) in [
        ("course", 30, 5),
        ("base", 30, 5),
        ("any", 30, 5),
        ("course", 10_000, 1),
        ("any", 10_000, 1),
    ] {
        let results: Vec<_> = (0..deals)
            .map(|seed| {
                run(
                    &folder
                        .run(&format!("deal {count} --set {set} --seed {seed}"), 0)
                        .out,
                    2.0,
                )
            })
            .collect();
        let (total, bound, time) = results.iter().fold((0, 0, 0f64), |sum, found| {
            (sum.0 + found.0, sum.1 + found.1, sum.2.max(found.2))
        });
        println!(
            "  {deals} dealt from {set}, {count} tiles, 2 s: {:.1}% of the bound, longest {time:.2} s",
            total as f64 * 100.0 / bound as f64
        );
    }
}

/// How long the exact search takes to prove a board the best, if it does within its 3 of 10 seconds.
pub fn exact() {
    let folder = Folder::new(&[]);
    for count in (6..=14).step_by(2) {
        let (mut times, mut gaps) = (Vec::new(), Vec::new());
        for seed in 1..=5 {
            folder.write(
                "tiles.txt",
                folder.run(&format!("deal {count} --seed {seed}"), 0).out,
            );
            let mut found = serde_json::Value::Null;
            let command = "arrange tiles.txt board.txt --fresh --force --seed 1 --time 10";
            let time = milliseconds(|| found = folder.json(command, 0));
            let [total, reachable, bound] =
                ["total", "reachable", "bound"].map(|key| found[key].as_u64().unwrap());
            gaps.push(format!("{total}/{reachable}/{bound}"));
            if total == reachable {
                times.push(time);
            }
        }
        print!(
            "  {count} tiles, total/reachable/bound {}: {} proved",
            gaps.join(" "),
            times.len()
        );
        if !times.is_empty() {
            print!(", in at most {:.0} ms", Times::of(times).worst);
        }
        println!();
    }
}
