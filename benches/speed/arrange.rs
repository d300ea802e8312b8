use crate::support::{Folder, data};
use crate::{Times, milliseconds};

/// Each set's best score known from long searches by earlier programs, which is the baseline.
#[rustfmt::skip]
const SETS: [(&str, u64); 13] = [
    ("base30-1", 119), ("base30-2", 124), ("base30-3", 125), ("base30-4", 118), ("base30-5", 128),
    ("course30-1", 163), ("course30-2", 160), ("course30-3", 144), ("course30-4", 158), ("course30-5", 159),
    ("course14", 64), ("base72", 285), ("course137", 760),
];

pub fn arrange() {
    let folder = Folder::new(&[]);
    let run = |tiles: &str, seconds: f64, seed: usize| {
        folder.write("tiles.txt", tiles);
        let mut found = serde_json::Value::Null;
        let time = milliseconds(|| {
            found = folder.json(
                &format!(
                    "arrange tiles.txt board.txt --fresh --force --seed {seed} --time {seconds}"
                ),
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
        let tiles = data(&format!("benches/data/{name}.tiles.txt"));
        let quick: Vec<_> = (1..=10).map(|seed| run(&tiles, 2.0, seed)).collect();
        let matched = quick.iter().filter(|found| found.0 >= known).count();
        let time = Times::of(quick.iter().map(|found| found.2).collect()).median;
        let (slow, bound, _) = run(&tiles, 10.0, 1);
        println!(
            "  {name:11} known {known}, reached in 2 s by {matched} of 10 (median {time:.2} s), in 10 s {slow}, bound {bound}"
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
                    1,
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
