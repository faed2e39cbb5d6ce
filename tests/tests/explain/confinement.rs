//! Each door is shut: to files, the network, our environment and other processes.

use super::*;
use queens_tests::{Process, assert_refused};
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::{UnixDatagram, UnixListener};

/// It is right only if that attempt fails.
fn trying(attempt: &str) -> String {
    let start = format!(
        "import os, socket\ntry:\n    {attempt}\nexcept (OSError, KeyError):\n    place(4, [])"
    );
    started(&start)
}

#[test]
fn each_door_is_shut_and_would_be_open_if_unconfined() {
    let folder = Folder::with("Grades.csv", "grades").and("other.txt", "other");
    let (tcp, udp) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
    let _sockets = (
        UnixListener::bind(folder.path("stream")).unwrap(),
        UnixDatagram::bind(folder.path("datagram")).unwrap(),
    );
    let bystander = Process::start(Command::new("sleep").arg("600"));
    let (pid, at) = (bystander.0.id(), |name| format!("{:?}", folder.path(name)));
    let (grades, ports) =
        (at("Grades.csv"), [tcp.local_addr(), udp.local_addr()].map(|it| it.unwrap().port()));
    let attempts = [
        format!("open({grades}).read()"),
        format!("open({grades}, 'a').write('!')"),
        format!("os.truncate({}, 0)", at("other.txt")),
        format!("open({}, 'w')", at("new.txt")),
        format!("os.listdir({})", at("c")),
        "os.listdir('../..')".into(),
        format!("os.symlink({grades}, 'out.txt')"),
        "open('../tools/extra.py', 'w')".into(),
        format!("socket.create_connection(('127.0.0.1', {}))", ports[0]),
        format!("socket.socket(type=socket.SOCK_DGRAM).sendto(b'!', ('127.0.0.1', {}))", ports[1]),
        format!("socket.socket(socket.AF_UNIX).connect({})", at("stream")),
        format!("socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'!', {})", at("datagram")),
        "os.environ['TEACHERS_TOKEN']".into(),
        "open(f'/proc/{os.getppid()}/environ').read()".into(),
        format!("os.kill({pid}, 0)"),
        format!("import resource; resource.prlimit({pid}, resource.RLIMIT_CORE, (0, 0))"),
    ];
    let add = |folder: Folder, (number, attempt): (usize, &String)| {
        folder.and(&format!("c/{number:02}.py"), &trying(attempt))
    };
    let folder = attempts.iter().enumerate().fold(folder, add);
    let shut = |flags| {
        let marks = marks(
            folder.queens(&format!("check --run --all {flags}")).env("TEACHERS_TOKEN", "secret"),
        );
        Vec::from_iter(
            attempts
                .iter()
                .zip(marks)
                .filter(|(_, (_, mark))| *mark == "right")
                .map(|(attempt, _)| attempt),
        )
    };
    assert_eq!(shut(""), Vec::from_iter(&attempts));
    assert_eq!(
        ["Grades.csv", "other.txt"].map(|name| fs::read_to_string(folder.path(name)).unwrap()),
        ["grades", "other"]
    );
    // Our environment is kept from it either way.
    assert_eq!(shut("--unconfined"), [&attempts[12]]);
}

#[test]
fn neither_the_compiler_nor_the_recorded_copy_reaches_out_and_no_mode_changes() {
    let folder = Folder::with("answers.h", &source("array.c")).and("Grades.csv", "grades");
    let (header, grades) = (folder.path("answers.h"), folder.path("Grades.csv"));
    let vandal =
        format!("chmod({grades:?}, 0); remove({grades:?}); fopen({grades:?}, \"w\"); if (scanf");
    let folder = folder
        .and("c/a.c", &format!("#include {header:?}\n"))
        .and("c/b.c", &spoilt(changed("array.c", "if (scanf", &vandal)));
    let mode = || grades.metadata().unwrap().permissions().mode();
    let (before, ran) = (mode(), folder.run("check --run --all --format json c"));
    let files = serde_json::from_str::<Value>(&ran.out).unwrap()["files"].take();
    assert!(files[0]["needs_review"] == true && files[1]["program"]["step"].is_u64(), "{files}");
    assert_eq!((mode(), &*fs::read_to_string(&grades).unwrap()), (before, "grades"));
}

#[test]
fn a_classmates_work_cannot_be_imported() {
    assert_marked(
        &[("right.py", started("place(4, [])")), ("look.py", "import right\n".into())],
        "--all",
    );
}

/// Does that work on a thread to which, as to its children, the kernel seems to have no Landlock.
fn without_landlock(work: impl FnOnce() + Send) {
    let calls = [(libc::SYS_landlock_create_ruleset, Vec::new())].into();
    let answer = SeccompAction::Errno(libc::ENOSYS as u32);
    let filter = SeccompFilter::new(
        calls,
        SeccompAction::Allow,
        answer,
        std::env::consts::ARCH.try_into().unwrap(),
    );
    let filter = BpfProgram::try_from(filter.unwrap()).unwrap();
    std::thread::scope(|scope| {
        scope.spawn(|| {
            seccompiler::apply_filter(&filter).unwrap();
            work();
        });
    });
}

#[test]
fn where_it_cannot_confine_check_refuses_and_explain_says_so_each_time() {
    let folder = Folder::with("a.py", &started("place(4, [])"));
    assert_eq!(folder.run("explain a.py").err, "");
    without_landlock(|| {
        assert_refused(&mut folder.queens("check --run a.py"), "no Landlock");
        assert_refused(&mut folder.queens("check --run a.py"), "--unconfined");
        assert_eq!(folder.run("check --run --unconfined a.py").code, 0);
        for _ in 0..2 {
            let ran = folder.run("explain a.py");
            assert!(ran.code == 0 && ran.err.contains("with your rights"), "{ran:?}");
        }
    });
}
