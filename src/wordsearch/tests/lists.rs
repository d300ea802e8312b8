use super::puzzles::{names, spelt};
use super::*;
use crate::text::{Code, Severity, apply};

/// Each word, then its points and priority unless they are the usual, then its hint.
pub fn shown(analysis: &WordSearchAnalysis) -> String {
    let show = |word: &Word| {
        let numbers = word
            .has_points()
            .then(|| format!("{}/{}", word.points, word.priority));
        let parts = [Some(word.text.clone()), numbers, word.hint.clone()];
        parts.into_iter().flatten().collect::<Vec<_>>().join("/")
    };
    analysis
        .words()
        .iter()
        .map(show)
        .collect::<Vec<_>>()
        .join("; ")
}

pub fn complaints(analysis: &WordSearchAnalysis) -> Vec<&'static str> {
    let faults = analysis.faults().list.finish().into_iter();
    let grave = faults.filter(|fault| fault.severity() <= Severity::Warning);
    grave.map(|fault| fault.code().name()).collect()
}

/// Each list is read so with no complaint, and again once it is formatted or its reading is written down.
#[track_caller]
pub fn check_all(cases: &[(&str, &str)]) {
    for &(text, expected) in cases {
        let read = list(text);
        assert_eq!(
            (shown(&read).as_str(), complaints(&read)),
            (expected, vec![]),
            "{text}"
        );
        let stated = Choice {
            settings: read.list.reading.settings(),
            ..Choice::default()
        };
        for edits in [read.list.format(text), stated.edits(text)] {
            let edited = apply(text, &edits);
            assert_eq!(
                (shown(&list(&edited)).as_str(), complaints(&list(&edited))),
                (expected, vec![]),
                "{edited}"
            );
        }
    }
}

fn skipped(text: &str) -> Vec<&str> {
    let faults = list(text).faults().list.finish().into_iter();
    let skipped = faults.filter(|fault| fault.code() == Code::SkippedLine);
    skipped.map(|fault| fault.span.of(text)).collect()
}

#[test]
#[rustfmt::skip]
fn plain_scored_and_hinted_lists() {
    check_all(&[
        ("CAT\nNew York\n", "CAT; New York"),
        ("Words to find:\ncat, dog,bird;fish,\n", "cat; dog; bird; fish"),
        ("cat, dog, bird\ncow, hen, pig\n", "cat; dog; bird; cow; hen; pig"),
        ("май, июнь, июль,\nавгуст, сентябрь.\n", "май; июнь; июль; август; сентябрь"),
        ("cat dog bird horse.\n", "cat; dog; bird; horse"),
        ("Mon., Tue., Wed.\n", "Mon.; Tue.; Wed."),
        ("cat  dog  polar bear\nox\temu\tyak\n", "cat; dog; polar bear; ox; emu; yak"),
        ("2\nALPS 08 1\nNew York,8,2\n", "ALPS/8/1; New York/8/2"),
        ("word;points;priority\n\"alps\";8;1\nox\t2\t3\t# why\n", "alps/8/1; ox/2/3"),
        ("word,points\nalps,8.0\nox,20\n", "alps/8/0; ox/20/0"),
        ("ALPS 8 1 a range: 4 8\n", "ALPS/8/1/a range: 4 8"),
        ("CHAT the cat, a pet\nCHIEN the dog: loud\n", "CHAT/the cat, a pet; CHIEN/the dog: loud"),
        ("CHAT the cat\nCHIEN the dog\nVACHE\n", "CHAT/the cat; CHIEN/the dog; VACHE"),
        ("DOG le chien\nNOON 12:00\nSEVEN 10 - 3\n", "DOG/le chien; NOON/12:00; SEVEN/10 - 3"),
        ("New York: the big: apple\nCHAT\tcat\nOX = a=b\nle chat - the cat\nSan Remo\n",
         "New York/the big: apple; CHAT/cat; OX/a=b; le chat/the cat; San Remo"),
        ("CHAT: cat\nCHIEN:\nOX: ox\n", "CHAT/cat; CHIEN; OX/ox"),
        ("le chat\nle chien\nla vache\n", "le chat; le chien; la vache"),
        ("der Hund\ndie Katze\ndas Pferd\n", "der Hund; die Katze; das Pferd"),
        ("ice cream\nhot dog\npizza\n", "ice cream; hot dog; pizza"),
        ("cat\ta pet\ndog\tit barks\nhen\n", "cat/a pet; dog/it barks; hen"),
        ("TEN 10\nTWENTY 20\n", "TEN/10; TWENTY/20"),
        ("name: nom\ndate: date\n", "name/nom; date/date"),
        ("said were once\n", "said; were; once"),
        ("hammer   pliers  saw\nspanner  file\n", "hammer; pliers; saw; spanner; file"),
        ("SEVEN 7\nCAT\n", "SEVEN/7; CAT"),
        ("1984\nEMMA\nDUNE\n", "1984; EMMA; DUNE"),
        ("# list: points\nSEVEN 7\nSIX 6 half a dozen\n", "SEVEN/7/0; SIX/6/0/half a dozen"),
        ("# list: phrases\nGeorge Washington\n", "George Washington"),
        ("# list: hints\nice cream, helado\n", "ice cream/helado"),
        ("# list: bank\ncat dog\n", "cat; dog"),
        ("# markers: hint-hunt\nXTEN dix\nXXRAY radio\nIRAQQ pays\n", "TEN/dix; XRAY/radio; IRAQ/pays"),
        ("XYLOPHONE\nIRAQ\n", "XYLOPHONE; IRAQ"),
    ]);
}

#[test]
#[rustfmt::skip]
fn tables() {
    let food = "mela/apple; pane/bread";
    check_all(&[
        ("Italian,English,page\nmela,apple,18\npane,bread,19\n", food),
        ("Frutta,Traduzioni,Pagina\nmela,apple,18\npane,bread,19\n", food),
        ("1,mela,apple\n2,pane,bread\n", food),
        ("w01\tmela\tapple\t0\nw02\tpane\tbread\t3\n", food),
        (",word,hint\n0,mela,apple\n1,pane,bread\n", food),
        ("mela|apple\npane|bread\n", food),
        ("mela ; apple\npane ; bread\n", food),
        ("sep=;\nWort;Bedeutung\nmela;apple\npane;bread\n", food),
        ("mela -> apple\npane -> bread\n", food),
        ("hint,word\napple,mela\nbread,pane\n", food),
        ("Word,Part of speech,Meaning\nmela,noun,apple\npane,noun,bread\n", food),
        ("Week 4,\n,\nWord,Hint\nmela,apple\npane,bread\n", food),
        ("| Frutto | Senso |\n|---|:-:|\n| **mela** | *apple* |\n| pane | bread |\n", food),
        ("# columns: -, hint, word\nA2.1\tapple\tmela\nA2.2\tbread\tpane\n", food),
        ("# columns: word, hint\nmela,apple,fruit\npane,bread,baked\n", food),
        ("# columns: hint, word\napple: mela\nbread: pane\n", food),
        ("# columns: word, hint\nmela: apple\npane: bread\n", food),
        ("# separator: /////\nmela/////apple\npane/////bread\n", food),
        ("#separator:;\nmela;apple;fruit\npane;bread;baked\n", food),
        ("# header: yes\nuno,due\nmela,apple\npane,bread\n", food),
        ("#separator:tab\n#html:true\n#guid column:1\n#deck column:2\n#tags column:5\n\
          \"#x1\"\tFood\t<b>mela</b>\tapple&nbsp;[sound:a.mp3]\tunit3\nk$2\tFood\tpane\t<div>bread</div>\t\n", food),
        ("#separator:Pipe\n#columns:Tags|Meaning|Lemma\nx y|apple|mela\nz|bread|pane\n", food),
        ("mela\tapple<br>\npane\tbread [sound:b.mp3]\n", food),
        ("# header: no\nword,hint\nmela,apple\n", "word/hint; mela/apple"),
        ("word,priority,points\nalps,1,8\n", "alps/8/1"),
        ("word priority points\nalps 1 8\n", "alps/8/1"),
        ("rank,word,count\n1,the,500\n2,and,400\n", "the; and"),
        ("word,hint\nmela,\"a red\n\n# fruit:\"\npane,bread, baked\nox\n", "mela/a red # fruit:; pane/bread, baked; ox"),
        ("CHAT,\"cat, \"\"feline\"\"\"\nchien,dog\n", "CHAT/cat, \"feline\"; chien/dog"),
        ("It purrs all day.,cat\nIt barks at night.,dog\n", "cat/It purrs all day.; dog/It barks at night."),
        ("3\nNoël\tChristmas\nsapin\tfir\nneige\tsnow\n", "Noël/Christmas; sapin/fir; neige/snow"),
        ("cat,\"a pet\ndog,barks\nruler,12\"\n", "cat/\"a pet; dog/barks; ruler/12\""),
        ("H2O,water\nCO2,carbon dioxide\n", "H2O/water; CO2/carbon dioxide"),
        ("BOLD\t<b>x</b>\nTIMES\t2*3*4\n", "BOLD/<b>x</b>; TIMES/2*3*4"),
    ]);
}

#[test]
#[rustfmt::skip]
fn pasted_lists() {
    let plants = "Xylem/carries water; Pollen/yellow dust";
    check_all(&[
        ("1. always\t\t3. before\n2. around\t\t4. green\n", "always; before; around; green"),
        ("1. always    3. before\n2. around    4. green\n", "always; before; around; green"),
        ("habitat\nThe place where it lives\n\nfood chain\nShows who eats what\n",
         "habitat/The place where it lives; food chain/Shows who eats what"),
        ("habitat\nwhere it lives\nprey\nwhat a hunter eats\n", "habitat/where it lives; prey/what a hunter eats"),
        ("Paris\nRio de Janeiro\nRome\nNew York City\n", "Paris; Rio de Janeiro; Rome; New York City"),
        ("1、library 图书馆\n2、computer room 计算机房\n", "library/图书馆; computer room/计算机房"),
        ("CAT\u{3000}ねこ\nDOG\u{3000}いぬ\n", "CAT/ねこ; DOG/いぬ"),
        ("cat–chat\ndog–chien\n", "cat/chat; dog/chien"),
        ("Mars\nVenus\ncomet\n\nBonus word: galaxy\n", "Mars; Venus; comet; galaxy"),
        ("Busca estas palabras: otoño, verano, nieve\n", "otoño; verano; nieve"),
        ("cat\ndog\nspelling bee: a contest\n", "cat; dog; spelling bee/a contest"),
        ("Word Processor\nmouse\nscreen\n", "Word Processor; mouse; screen"),
        ("Ocean Word Search\ncrab\nseal\n", "crab; seal"),
        ("word, sentence, page\n", "word; sentence; page"),
        ("1. cat\n2) dog\n- emu # big\n•hen\n", "cat; dog; emu; hen"),
        ("1 cat\n2 ice cream\n3 dog\n", "cat; ice cream; dog"),
        ("1. cat   2. dog   3. hen\n4. emu   5. yak   6. owl\n", "cat; dog; hen; emu; yak; owl"),
        ("A. Lincoln\nG. Washington\nObama\nTruman\n", "A. Lincoln; G. Washington; Obama; Truman"),
        ("Year 7 Science – Key Vocabulary\n\n\u{f0b7}\tXylem – carries water\n\u{f0b7}\tPollen – yellow dust\n", plants),
        ("a. Xylem- carries water\nb. Pollen—yellow dust\n", plants),
        ("## Plants\n\nLearn these, and be ready by Friday.\n\n- **Xylem:** carries *water*\n- `Pollen` - yellow dust\n\nGood luck, and have some fun!\n", plants),
        ("Name: ______  Date: ______\n\nXylem = carries water\nPollen = yellow dust\n", plants),
        ("Term - Definition\nXylem - carries water\nPollen - yellow dust\n", plants),
        ("\"Xylem: carries water, and sap\"\nPollen: dust\n", "Xylem/carries water, and sap; Pollen/dust"),
        ("ねこ、いぬ，うさぎ\n", "ねこ; いぬ; うさぎ"),
        ("قطة، كلب، حصان\n", "قطة; كلب; حصان"),
        ("ねこ：cat\nいぬ：dog\n", "ねこ/cat; いぬ/dog"),
        ("go (went, gone) = ir\nsee = ver\n", "go (went, gone)/ir; see/ver"),
        ("OTTER(1,1,SE)\nHERON(2,1,E)\n", "OTTER; HERON"),
    ]);
}

#[test]
fn punctuation_and_brackets_are_shown_but_not_hidden() {
    let read = list("(el) niño = boy\n¡Hola!\nFish & Chips\nlavar(se)\n");
    assert_eq!(
        shown(&read),
        "(el) niño/boy; ¡Hola!; Fish & Chips; lavar(se)"
    );
    assert_eq!(spelt(&read), ["NIÑO", "HOLA", "FISHCHIPS", "LAVAR"]);
    assert_eq!(
        complaints(&list("amigo/a\nniño/a\ngato/a\n")),
        ["bad-entry"; 3]
    );
}

#[test]
fn every_line_is_accounted_for() {
    for (text, expected) in [
        (
            "Week 3 Spellings\n\nsaid\nwere\nonce\n",
            &["Week 3 Spellings"][..],
        ),
        (
            "Week 3 Spellings\nsaid\nwere\n\nWeek 4\nonce\nask\n",
            &["Week 3 Spellings", "Week 4"],
        ),
        ("Animals\n\ncat\ndog\n", &["Animals"]),
        ("ANIMALS\n=======\nCAT\nDOG\n", &["ANIMALS", "======="]),
        ("WORDS\nLETTERS\nBOOKS\nPEN:\n", &["WORDS", "PEN:"]),
        (
            "Title: Pets\ncat\ndog\n\nhttps://example.org/pets\n",
            &["Title: Pets", "https://example.org/pets"],
        ),
        ("word,hint\nchat,cat\n", &["word,hint"]),
        (
            "Kitchen,,Book\nWord,Hint,Page\nmela,apple,18\npera,pear,19\n",
            &["Kitchen,,Book", "Word,Hint,Page"],
        ),
        ("cat,3,1\ndog,4,1\nTotal,7,2\n", &["Total,7,2"]),
        ("cat,3,1\ndog,4,1\nTotal,5,2\n", &[]),
        (
            "cat,pet,3\nowl,bird,5\nSubtotal,,8\nGrand total,,8\n",
            &["Subtotal,,8", "Grand total,,8"],
        ),
        (
            "cat,3,1\ndog,5,1\nTotal,8,2\nAverage,4,1\n",
            &["Total,8,2", "Average,4,1"],
        ),
        (
            "Mode,the commonest\nRange,the spread\nMean,the usual average\nSum,all added\n",
            &[],
        ),
        (
            "Points,Word\n3.0,cat\n4,dog\n7,\"Total\"\n",
            &["Points,Word", "7,\"Total\""],
        ),
        (
            "word,hint,points\nTotal,the sum,40\nhalf,one of two,38\nTotal,,78\n",
            &["word,hint,points", "Total,,78"],
        ),
        (
            "Vocabulaire : la maison\n\nConsigne : trouve les mots.\n\n- porte\n- mur\n- toit\n\nbonne chance\n",
            &[
                "Vocabulaire : la maison",
                "Consigne : trouve les mots.",
                "bonne chance",
            ],
        ),
        (
            "Pharaoh: a ruler\nNile: a river\nSphinx: a statue\n\nShare this page\n© 2023 History\n",
            &["Share this page", "© 2023 History"],
        ),
        ("- WORDS\nBOOKS\n", &[]),
    ] {
        assert_eq!(
            (skipped(text), complaints(&list(text))),
            (expected.into(), vec![]),
            "{text}"
        );
        let content = text.lines().filter(|line| !line.is_empty()).count();
        assert_eq!(list(text).words().len() + expected.len(), content, "{text}");
    }
}

#[test]
#[rustfmt::skip]
fn a_doubt_is_one_warning_and_each_choice_settles_it() {
    for (text, code, expected) in [
        ("polar bear\nsea lion\n", "assumed-hints", &["polar/bear; sea/lion", "polar bear; sea lion", "polar; bear; sea; lion"][..]),
        ("Buenos Aires\nHong Kong\n", "assumed-hints", &["Buenos/Aires; Hong/Kong", "Buenos Aires; Hong Kong", "Buenos; Aires; Hong; Kong"]),
        ("cat, dog\nbird, fish\n", "ambiguous-layout", &["cat; dog; bird; fish", "cat/dog; bird/fish"]),
        ("fiets,bicycle,travel\nkaas,cheese,food\n", "ambiguous-layout", &["fiets; bicycle; travel; kaas; cheese; food", "fiets/bicycle; kaas/cheese"]),
        ("word,mot\ncat,chat\ndog,chien\n", "ambiguous-layout", &["word/mot; cat/chat; dog/chien", "cat/chat; dog/chien"]),
        ("cat, dog, hen and pig\n", "ambiguous-layout", &["cat; dog; hen and pig", "cat; dog; hen; pig"]),
        ("CHAT the cat\nvache\nCHIEN the dog\nUSB stick: it stores\nNew York: a city\n", "ambiguous-layout", &["CHAT the cat; vache; CHIEN the dog; USB stick/it stores; New York/a city", "CHAT/the cat; vache; CHIEN/the dog; USB stick/it stores; New York/a city"]),
        ("garden 花园\nschool 学校\nice cream: 冰淇淋\n", "ambiguous-layout", &["garden 花园; school 学校; ice cream/冰淇淋", "garden/花园; school/学校; ice cream/冰淇淋"]),
        ("cat, dog, and pig\n", "ambiguous-layout", &["cat; dog; and pig", "cat; dog; pig"]),
        ("Fruit: fig, pear, plum\nPets: cat, dog, hen\n", "ambiguous-layout", &["Fruit/fig, pear, plum; Pets/cat, dog, hen", "fig; pear; plum; cat; dog; hen"]),
        ("Noël\tChristmas\nsapin\tfir\nneige\tsnow\n", "ambiguous-layout", &["Noël/Christmas; sapin/fir; neige/snow", "sapin/fir; neige/snow"]),
        ("Swahili,English\nSimba,Lion\nTwiga,Giraffe\n", "ambiguous-layout", &["Swahili/English; Simba/Lion; Twiga/Giraffe", "Simba/Lion; Twiga/Giraffe"]),
        ("1066\ta battle\n1492\ta voyage\n", "ambiguous-layout", &["1066/a battle; 1492/a voyage", "a battle; a voyage"]),
        ("B12\tcobalamin\nD3\tcalciol\n", "ambiguous-layout", &["B12/cobalamin; D3/calciol", "cobalamin; calciol"]),
        ("PETS\n\nCAT\nDOG\n", "ambiguous-layout", &["PETS; CAT; DOG", "CAT; DOG"]),
        ("# title: Fruit\napple\n# title: Birds\nwren\n", "ambiguous-layout", &["apple; wren"; 2]),
    ] {
        let read = list(text);
        assert_eq!((shown(&read).as_str(), complaints(&read)), (expected[0], vec![code]), "{text}");
        let settled = |choice: &Choice| {
            let settled = list(&apply(text, &choice.edits(text)));
            assert!(settled.list.doubts.is_empty(), "{text}{}", choice.title);
            shown(&settled)
        };
        assert_eq!(choices(&read, text).iter().map(settled).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn what_is_not_a_list_gets_one_message() {
    for (text, sort) in [
        ("{\n  \"words\": [\"cat\", \"dog\"]\n}\n", "JSON"),
        ("{\\rtf1\\ansi cat\\par dog}", "save it as plain text"),
        ("words = ['cat', 'dog']\n", "code"),
        ("1,2,3\n4,5,6\n7,8,9\n", "a table of numbers"),
        (
            "xylem,carries water;pollen,yellow dust;",
            "cards on one line",
        ),
    ] {
        let faults = list(text).faults().list.finish();
        assert!(
            matches!(&faults[..], [only] if only.code() == Code::UnknownLayout && only.message().contains(sort)),
            "{faults:?}"
        );
    }
}

#[test]
fn a_half_typed_line_affects_only_itself() {
    for (text, first) in [
        ("rope 12 1\nca\n", "rope/12/1; "),
        ("rope 12 1\ncamp\n", "rope/12/1; "),
        (
            "chat,cat\nchien,\"a dog\nvache,\"cow\"\n",
            "chat/cat; chien/\"a dog; vache/cow",
        ),
        ("cat, dog, b%d\ncow, hen, pig\n", "cat; dog; cow; hen; pig"),
    ] {
        let (read, second_line) = (list(text), text.find('\n').unwrap());
        assert!(shown(&read).starts_with(first), "{}", shown(&read));
        let is_local =
            |fault: &Diagnostic| fault.span.start > second_line || fault.span.of(text) == "%";
        assert!(read.faults().list.finish().iter().all(is_local), "{text}");
    }
}

#[test]
fn the_grid_tells_readings_apart() {
    let all: Vec<String> = names(" ").split_whitespace().map(String::from).collect();
    for (columns, separator) in [(2, " "), (4, " "), (2, "\t"), (2, ","), (3, ","), (44, " ")] {
        let bank: String = all
            .chunks(columns)
            .map(|line| line.join(separator) + "\n")
            .collect();
        let read = analysis(ALPS, Some(&bank));
        assert_eq!(
            (spelt(&read), complaints(&read)),
            (all.clone(), vec![]),
            "{bank}"
        );
    }
    let grid = "3 9\nPOLARBEAR\nSEALIONQQ\nCATSQDOGS\n";
    for (text, expected) in [
        ("polar bear\nsea lion\n", "polar bear; sea lion"),
        ("cats\tcat\ndogs\tdog\n", "cats/cat; dogs/dog"),
        ("chats\tcats\nchiens\tdogs\n", "cats/chats; dogs/chiens"),
        ("Sealion\n\ncats\ndogs\n", "Sealion; cats; dogs"),
    ] {
        let read = analysis(grid, Some(text));
        assert_eq!(
            (shown(&read).as_str(), complaints(&read)),
            (expected, vec![])
        );
    }
}

#[test]
fn neither_one_word_in_an_open_grid_nor_one_repeat_changes_a_reading() {
    let read = analysis(
        "2 5\nPETS.\n.....\n",
        Some("chien\tdog\nlapin\trabbit\nanimaux\tpets\n"),
    );
    assert_eq!(shown(&read), "chien/dog; lapin/rabbit; animaux/pets");
    let read = list("cat\tdog\tbee\nhen\tfox\tcat\nant\towl\tfly\n");
    assert_eq!(complaints(&read), ["ambiguous-layout", "duplicate-word"]);
}

#[test]
fn a_list_on_both_sides_of_its_grid_may_be_unknown() {
    let key = "(1,1) E *\n".repeat(5);
    let read = analysis(
        &format!("Words:\ncat\ndog\nrat\nbat\n\nC A T\nD O G\nX Y Z\n\n{key}"),
        None,
    );
    assert!(read.faults().puzzle.has(Code::UnknownLayout));
}

#[test]
fn an_old_comment_that_looks_like_a_setting_stays_a_comment() {
    let text = "# header: Class 3B\n# columns: 3\ncat\ndog\n";
    assert_eq!(
        (shown(&list(text)).as_str(), complaints(&list(text))),
        ("cat; dog", vec!["bad-setting"; 2])
    );
    assert!(!list(text).faults().list.has_errors());
    let stated = Choice {
        settings: vec![("header", Some("no".into())), ("columns", None)],
        ..Choice::default()
    };
    assert!(apply(text, &stated.edits(text)).ends_with(text));
}

#[test]
fn a_line_that_is_longer_than_the_sample_is_read_whole() {
    let words: Vec<String> = (0..4000).map(|number| format!("é{number}")).collect();
    for separator in [", ", "\t", " "] {
        let read = list(&words.join(separator));
        assert_eq!(
            (read.words().len(), complaints(&read)),
            (words.len(), vec![]),
            "{separator:?}"
        );
    }
}

#[test]
fn the_stop_that_ends_a_list_is_not_its_last_words() {
    for (text, last) in [
        ("cat\ndog\nhorse.\n", "horse"),
        ("cat, dog,\nhen.\n", "hen"),
        ("# list: phrases\n- polar bear\n- sea lion.\n", "sea lion"),
        ("Mon.\nTues.\n", "Tues."),
        ("Miss\nSir\nMrs.\n", "Mrs."),
        ("Peru\nChile\nU.S.A.\n", "U.S.A."),
    ] {
        let analysis = list(text);
        let word = analysis.words().last().unwrap();
        assert_eq!((word.text.as_str(), word.span.of(text)), (last, last));
    }
}

#[test]
fn an_arrow_between_spaces_is_no_part_of_a_hint_and_other_symbols_are() {
    check_all(&[
        (
            "chien -> the dog\nchat -> the cat\n",
            "chien/the dog; chat/the cat",
        ),
        ("собака → dog\nкошка → cat\n", "собака/dog; кошка/cat"),
        (
            "dog 🐶 it barks\ncat 🐱 it purrs\n",
            "dog/🐶 it barks; cat/🐱 it purrs",
        ),
    ]);
    for (text, expected) in [
        ("tea ☕ a drink\n", "tea/☕ a drink"),
        (
            "cat -> a pet -> purrs\ndog -> a pet -> barks\n",
            "cat/-> a pet -> purrs; dog/-> a pet -> barks",
        ),
    ] {
        assert_eq!(shown(&list(text)), expected);
    }
}

#[test]
fn the_sign_of_a_sum_parts_no_columns() {
    check_all(&[(
        "Mars3*1971 probe\nLuna9*1966 probe\n",
        "Mars3/1971 probe; Luna9/1966 probe",
    )]);
    check_all(&[(
        "Apollo 11 → 1969\nVostok 1 → 1961\n",
        "Apollo 11/1969; Vostok 1/1961",
    )]);
    assert_eq!(
        shown(&list("four 2 + 2\nsix 3 + 3\n")),
        "four/2 + 2; six/3 + 3"
    );
    assert_eq!(shown(&list("nine 3×3\nten 2×5\n")), "nine/3×3; ten/2×5");
}
