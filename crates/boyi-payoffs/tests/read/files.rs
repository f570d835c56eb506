use crate::{check, read, shown};

const COINS: &str = "||3 -2;-2 1";
const LABELLED: &str = "H,T|L,R|3 -2;-2 1";
const PAIRS: &str = "||3:3 0:5;5:0 1:1";

pub const READABLE: &[(&str, &str)] = &[
    ("3,-2\n-2,1", COINS),
    ("3\t-2\r-2\t1\r", COINS),
    ("  3  -2\r\n\r\n -2   1\r\n", COINS),
    ("3，−2\n－２，1", COINS),
    ("Coins,,\n,,\n,3,-2,\n,-2,1,\n,,\n", COINS),
    ("# 1, 2\nThe game of 2 coins\n3 -2\n-2 1", COINS),
    ("```csv\n3,-2\n-2,1\n```", COINS),
    ("sep=;\n3;-2\n-2;1", COINS),
    ("\"3\",\"-2\"\n\"-2\",\"1\"", COINS),
    ("[[ 3. -2.]\n [-2.  1.]]\n", COINS),
    ("# saved\nA = np.array([[3, -2],\n  [-2, 1]], dtype=float)", COINS),
    ("[\n [\"3\", -2],\n [-2, \"2/2\"]\n]", COINS),
    ("[\n 1,\n 2\n]", "||1 2"),
    (",L,R\nH,3,-2\nT,-2,1", LABELLED),
    ("Coins; a game\n\nwho,L,R\nH,3,-2\nT,-2,1", LABELLED),
    ("Version,2\n,L,R\nH,3,-2\nT,-2,1", LABELLED),
    ("   L  R\nH  3 -2\nT -2  1", LABELLED),
    ("| | L | R |\n|---|--:|:-:|\n| **H** | 3 | -2 |\n| T | -2 | 1 |", LABELLED),
    ("L,R\n3,-2\n-2,1", "|L,R|3 -2;-2 1"),
    ("None,3,-2\nAll,-2,1", "None,All||3 -2;-2 1"),
    (",0,1\n0,3,-2\n1,-2,1", "0,1|0,1|3 -2;-2 1"),
    ("A\\B,1,2\nH,3,-2\nT,-2,1", "H,T|1,2|3 -2;-2 1"),
    (",Bob,Bob\nA\\B,1,2\nH,3,-2\nT,-2,1", "H,T|1,2|3 -2;-2 1"),
    ("A\\B,\\mu,\\nu\n5,3,-2\n4,-2,1", "5,4|\\mu,\\nu|3 -2;-2 1"),
    ("A\\B,L,R\n\\mu,3,-2\nT,-2,1", "\\mu,T|L,R|3 -2;-2 1"),
    ("A\\B,L,R\nup\\left,3,-2\nT,-2,1", "up\\left,T|L,R|3 -2;-2 1"),
    (",L,R\nup\\left,3,-2\nT,-2,1", "up\\left,T|L,R|3 -2;-2 1"),
    ("$\\mu$,3,-2\nT,-2,1", "$\\mu$,T||3 -2;-2 1"),
    ("a\\b,3,-2\nb\\a,-2,1", "a\\b,b\\a||3 -2;-2 1"),
    ("\\mu,\\nu\n3,-2\n-2,1", "|\\mu,\\nu|3 -2;-2 1"),
    ("\\Bob,L,R\n5,3,-2\n4,-2,1", "5,4|L,R|3 -2;-2 1"),
    ("id,L,R\n1,3,-2\n2,-2,1", "1,2|L,R|3 -2;-2 1"),
    ("\"a,\n\"\"b\"\"\",c\n1,2", "|a, \"b\",c|1 2"),
    ("1,5;-2\n\"0,25\";1", "||3/2 -2;1/4 1"),
    ("(1,5; 2);(1, 2,5)", "||3/2:2 1:5/2"),
    ("(3, 3),(0, 5)\n(5,0),(1,1)", PAIRS),
    ("(3, 3) (0, 5)\n(5, 0) (1, 1)", PAIRS),
    ("\"3,3\",\"0,5\"\n\"5,0\",\"1,1\"", PAIRS),
    ("[[[3,3],[0,5]],[[5,0],[1,1]]]", PAIRS),
    ("2 2\n\n3 0\n5 1\n\n3 5\n0 1\n", PAIRS),
    ("2 2\n3\t0\t5\n1\t3\t5\t0\t1", PAIRS),
    ("1 2 3\n4 5 6", "||1 2 3;4 5 6"),
    ("5", "||5"),
    ("1\n2", "||1;2"),
    ("NFG 1 R \"a \\\" b\" { \"A\" \"B\" } { 2 2 }\n3 3 5 0 0 5 1 1", PAIRS),
    (
        "NFG 1 D \"\" {\"A\" \"B\"} {{\"H\" \"T\"} {\"L\"}} \"\" {{\"x\" 1/3, .5}} 0 1",
        "H,T|L|0:0;1/3:1/2",
    ),
];

pub const REFUSED: &[(&str, &str)] = &[
    ("", "payoff-none 1:1"),
    ("1,2\r\n3", "payoff-ragged 2:1"),
    ("H,3\nT,-2,1\nU,0,0", "payoff-ragged 1:3"),
    ("L,R\n7,2,3\n4,5,6", "payoff-ragged 1:1"),
    ("1,,3\n4,5,6", "payoff-empty-cell 1:3"),
    ("1,\n3,4", "payoff-empty-cell 1:3"),
    (",5\n3,4", "payoff-empty-cell 1:1"),
    (",L,R\nH,,\nT,1,2", "payoff-empty-cell 2:3"),
    ("3,x\n-2,1", "number-syntax 1:3"),
    ("x,3\n-2,1", "number-syntax 1:1"),
    ("1O,2", "number-syntax 1:1"),
    ("NaN,1\n2,3", "payoff-not-finite 1:1"),
    ("NaN,NaN\n2,3", "payoff-not-finite 1:1"),
    ("H,NaN,NaN\nT,2,3", "payoff-not-finite 1:3"),
    ("#N/A,1\n2,3", "payoff-not-finite 1:1"),
    ("H,1,2\nT,3,4\nTotal,4,6", "payoff-total 3:1"),
    ("1,(2)", "number-syntax 1:3"),
    ("O,1,2", "payoff-label-unclear 1:1"),
    ("|0|1|\n|-|-|\n|2|3|", "payoff-label-unclear 1:2"),
    ("(1,2),3", "payoff-mixed 1:7"),
    ("(1,2,3),(4,5,6)", "payoff-players 1:1"),
    ("[[[1,2,3]]]", "payoff-players 1:3"),
    ("1,2\n3,4\n\n5,6\n7,8", "payoff-second-table 4:1"),
    ("L,R\n1,2\nL,R\n3,4", "payoff-second-table 3:1"),
    ("[[1]]\n[[2]]", "payoff-second-table 2:1"),
    ("[[1 ... 2]]", "payoff-elided 1:5"),
    ("1,000\t2\n3\t4", "payoff-comma-unclear 1:1"),
    ("\"1,500\",2", "payoff-comma-unclear 1:1"),
    ("1.500;2", "payoff-point-unclear 1:1"),
    ("2 2\n3 0\n5 1\n3 5\n0 1", "payoff-lrsnash-unclear 1:1"),
    ("1 3\n1 2 3\n4 5", "payoff-lrsnash-count 1:1"),
    ("NFG 1 R \"\" {\"A\" \"B\" \"C\"} {1 1 1} 1 2 3", "payoff-players 1:12"),
    ("NFG 1 R \"\" {\"A\" \"B\"} {1 1}\n1", "payoff-nfg-too-few 2:2"),
    ("NFG 1 R \"\" {\"A\" \"B\"} {1 1}\n1 2 3", "payoff-nfg-too-many 2:5"),
    ("NFG 1 R \"\" {\"A\" \"B\"} {1 1} {}\n1", "payoff-nfg-outcome 2:1"),
    ("NFG 1 R \"\" {\"A\" \"B\"}\n{0 1}", "payoff-nfg-strategies 2:2"),
    ("NFG 2 R", "payoff-nfg-expected 1:5"),
    ("\0\0\0\0", "payoff-unknown-format 1:1"),
];

#[test]
fn each_format_is_read() {
    check(READABLE, |text| shown(read(text)));
}

#[test]
fn each_refusal_names_its_place() {
    check(REFUSED, |text| shown(read(text)));
}

#[test]
fn the_encoding_changes_nothing() {
    let text = ",正面,反面\r\n正面,3,-2\r\n反面,-2,1\r\n";
    let marked = format!("\u{feff}{text}");
    let files = [
        encoding_rs::GBK.encode(text).0.into_owned(),
        text.into(),
        marked.clone().into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for bytes in files {
        assert_eq!(shown(read(bytes)), "正面,反面|正面,反面|3 -2;-2 1");
    }
}
