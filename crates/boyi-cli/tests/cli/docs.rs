//! Every `console` block of the manual is run. `TRYCMD=overwrite` rewrites their output.

#[test]
fn the_examples_of_the_manual_hold() {
    let cases = trycmd::TestCases::new();
    cases.env("LC_ALL", "C").env("LANGUAGE", "en").case("../../README*.md").case("../../docs/*.md");
}
