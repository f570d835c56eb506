//! Installs boyi in every supported way outside the checkout, and tries the main job and the page.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::jobs::{Result, cargo, matching, root, run, target};
use crate::python::Environment;

/// Installs into an empty folder, and returns the command.
type Install = fn(&Path) -> Result<PathBuf>;

const INSTALLS: &[(&str, Install)] =
    &[("git", from_git), ("crates", from_crates), ("wheel", from_wheel), ("sdist", from_sdist)];

/// What is checked is the packing, so the builds share their dependencies and are not optimised.
fn build(command: &mut Command) -> Result {
    run(command
        .env("CARGO_TARGET_DIR", target().join("installs"))
        .env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0")
        .env("CARGO_PROFILE_RELEASE_LTO", "off"))
}

fn url() -> String {
    format!("file://{}", root().display())
}

fn files_in(folder: &Path, extension: &str) -> Result<Vec<PathBuf>> {
    let paths = folder.read_dir()?.filter_map(|entry| Some(entry.ok()?.path()));
    Ok(paths.filter(|path| path.extension().is_some_and(|it| it == extension)).collect())
}

fn from_git(folder: &Path) -> Result<PathBuf> {
    let arguments = ["install", "--quiet", "--locked", "--git", &url(), "boyi-cli", "--root", "."];
    build(cargo(&arguments).current_dir(folder))?;
    Ok(folder.join("bin/boyi"))
}

fn from_crates(folder: &Path) -> Result<PathBuf> {
    // The install below builds the archives.
    let mut pack = cargo(&["package", "--quiet", "--workspace", "--allow-dirty", "--no-verify"]);
    run(pack.arg("--target-dir").arg(folder))?;
    let suffix = concat!("-", env!("CARGO_PKG_VERSION"));
    let mut install = cargo(&["install", "--quiet", "--root", ".", "--path"]);
    install.current_dir(folder).arg(format!("boyi-cli{suffix}"));
    for archive in files_in(&folder.join("package"), "crate")? {
        run(Command::new("tar").current_dir(folder).arg("-xf").arg(&archive))?;
        // The unpacked crates stand in for the registry.
        let unpacked = archive.file_stem().unwrap_or_default().to_string_lossy();
        let (name, path) = (unpacked.trim_end_matches(suffix), folder.join(&*unpacked));
        install.arg("--config").arg(format!("patch.crates-io.{name}.path='{}'", path.display()));
    }
    build(&mut install)?;
    Ok(folder.join("bin/boyi"))
}

/// Installs the one archive in `folder`, and tries the package.
fn by_pip(environment: &Environment, folder: &Path, extension: &str) -> Result<PathBuf> {
    let mut install = environment.command("pip", &["install", "--no-cache-dir"])?;
    build(install.current_dir(folder).args(files_in(folder, extension)?))?;
    let script = "import boyi, pathlib
assert boyi.solve('nim', [3, 4, 5]).grundy == 2
assert boyi.table(lambda n: range(n), 3).values.tolist() == [0, 1, 2, 3]
assert all(pathlib.Path(boyi.__file__).with_name(it).exists() for it in ('py.typed', '_native.pyi'))";
    run(environment.command("python", &["-c", script])?.current_dir(folder))?;
    Ok(environment.program("boyi"))
}

fn from_wheel(folder: &Path) -> Result<PathBuf> {
    let environment = Environment::at(&folder.join("environment"))?;
    let arguments = ["wheel", "--no-deps", "--no-cache-dir", &format!("git+{}", url())];
    build(environment.command("pip", &arguments)?.current_dir(folder))?;
    by_pip(&environment, folder, "whl")
}

fn from_sdist(folder: &Path) -> Result<PathBuf> {
    let tools = Environment::at(&folder.join("tools"))?;
    run(&mut tools.command("pip", &["install", "maturin"])?)?;
    run(tools.command("maturin", &["sdist", "--out"])?.arg(folder).stderr(Stdio::null()))?;
    by_pip(&Environment::at(&folder.join("environment"))?, folder, "gz")
}

fn expect(what: &str, text: &str, part: &str) -> Result {
    if text.contains(part) {
        Ok(())
    } else {
        Err(format!("{what} lacks {part}: {text:.300}").into())
    }
}

fn fetch(host: &str, request: &str, body: &str) -> Result<String> {
    let (mut stream, mut response) = (TcpStream::connect(host)?, String::new());
    stream.set_read_timeout(Some(Duration::from_secs(60)))?;
    let head = format!("Host: {host}\r\nConnection: close\r\nContent-Type: application/json");
    write!(stream, "{request} HTTP/1.1\r\n{head}\r\nContent-Length: {}\r\n\r\n{body}", body.len())?;
    stream.read_to_string(&mut response)?;
    expect(request, &response, "200 OK").map(|()| response)
}

fn try_page(announcement: impl Read) -> Result {
    let mut lines = BufReader::new(announcement).lines().map_while(std::io::Result::ok);
    let address = lines.find_map(|line| Some(line.split_once("http://")?.1.to_owned()));
    let address = address.ok_or("the server gave no address")?;
    let host = address.split(['/', ' ']).next().unwrap_or_default();
    expect("the page", &fetch(host, "GET /", "")?, "main.js")?;
    expect("the script", &fetch(host, "GET /main.js", "")?, "import")?;
    let request = r#"{"command": "solve", "game": "nim", "position": [3, 4, 5]}"#;
    expect("the page's answer", &fetch(host, "POST /api", request)?, r#""grundy":"2""#)
}

fn try_command(boyi: &Path, folder: &Path) -> Result {
    let command = |words: &str| {
        let mut command = Command::new(boyi);
        command.current_dir(folder).args(words.split(' ')).stdout(Stdio::piped());
        command
    };
    let answer = command("solve nim 3 4 5 --lang en").output()?.stdout;
    expect("the answer", &String::from_utf8_lossy(&answer), "take 2 from heap 1")?;
    let mut server = command("serve --port 0 --no-open").spawn()?;
    let tried = try_page(server.stdout.as_mut().ok_or("the server has no output")?);
    server.kill().and_then(|()| server.wait())?;
    tried
}

/// `git` and `wheel` install the last commit, and the others the files as they are.
pub fn run_matching(filter: &str) -> Result {
    for (name, install) in matching(INSTALLS, filter)? {
        // Files that were unpacked can look older than what an earlier install built from others.
        build(&mut cargo(&["clean", "--quiet", "--release", "--workspace"]))?;
        let folder = tempfile::tempdir()?;
        try_command(&install(folder.path())?, folder.path())?;
        println!("The install from {name} works.");
    }
    Ok(())
}
