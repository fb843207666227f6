//! A private X server with the real game on it.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use image::RgbImage;
use tempfile::TempDir;

/// Ends its process when it is dropped, even by a failing test.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

pub struct Desktop {
    game: Option<Process>,
    _server: Process,
    display: String,
    window: String,
    home: TempDir,
}

impl Desktop {
    /// `layout` is the keyboard's, such as `fr`.
    pub fn new(layout: &str) -> Self {
        let mut server = Command::new("Xvfb");
        server.args([
            "-displayfd",
            "1",
            "-screen",
            "0",
            "1920x1080x24",
            "-nolisten",
            "tcp",
            "-noreset",
        ]);
        let mut server = Process(
            server.stdout(Stdio::piped()).spawn().expect("Xvfb is missing; run scripts/test"),
        );
        let number =
            BufReader::new(server.0.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
        let desktop = Self {
            game: None,
            _server: server,
            display: format!(":{number}"),
            window: String::new(),
            home: TempDir::new().unwrap(),
        };
        assert!(desktop.command("setxkbmap", layout).status().unwrap().success());
        // Out of the way, so that it points at nothing in the game.
        desktop.xdotool("mousemove 1919 1079");
        desktop
    }

    pub fn launch(&mut self, config: &str, arguments: &str) {
        fs::write(self.home.path().join("config.ron"), config).unwrap();
        let mut game = self
            .command(env!("CARGO_BIN_EXE_gloamkeep"), &format!("--config config.ron {arguments}"));
        self.game = Some(Process(game.spawn().unwrap()));
        self.window =
            wait_for("the window", || Some(self.find_window()).filter(|id| !id.is_empty()));
        self.xdotool("windowfocus --sync WINDOW");
    }

    fn find_window(&self) -> String {
        self.xdotool("search --onlyvisible --name ^Gloamkeep")
    }

    fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command
            .args(arguments.replace("WINDOW", &self.window).split_whitespace())
            .current_dir(self.home.path());
        command.env_clear().env("PATH", std::env::var_os("PATH").unwrap());
        command
            .env("DISPLAY", &self.display)
            .env("HOME", self.home.path())
            .env("WINIT_X11_SCALE_FACTOR", "1");
        command
    }

    /// `WINDOW` in the arguments stands for the game's window.
    pub fn xdotool(&self, arguments: &str) -> String {
        let output = self
            .command("xdotool", arguments)
            .output()
            .expect("xdotool is missing; run scripts/test");
        String::from_utf8_lossy(&output.stdout).trim().to_owned()
    }

    pub fn title(&self) -> String {
        self.xdotool("getwindowname WINDOW")
    }

    pub fn screenshot(&self) -> RgbImage {
        let output = self
            .command("import", "-window WINDOW png24:-")
            .output()
            .expect("ImageMagick is missing; run scripts/test");
        image::load_from_memory(&output.stdout).unwrap().into_rgb8()
    }
}

pub fn wait_for<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(30);
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        sleep(Duration::from_millis(50));
    }
}
