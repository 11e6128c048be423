//! An archive, while its file is locked, edited and damaged.

use std::fs::{self, File};
use std::time::Duration;

use logigrid::{Archive, Error, FaultKind, Fingerprint, Limits, StopReason};

use crate::assert_fault;
use crate::batches::directory;

const SAMPLE: &str = include_str!("samples/archive-1.txt");

fn fingerprint(number: u8) -> Fingerprint {
    format!("{number:032x}").parse().unwrap()
}

fn text(numbers: &[u8]) -> String {
    let lines = numbers.iter().map(|&number| format!("{}\n", fingerprint(number)));
    format!("logigrid-archive 1\n{}", lines.collect::<String>())
}

#[test]
fn the_sample_of_version_1_opens_however_it_was_saved() {
    let path = directory("sample").join("seen.txt");
    for saved in [
        SAMPLE.into(),
        SAMPLE.trim_end().into(),
        SAMPLE.replace('\n', "\r"),
        format!("\u{feff}\n{}", SAMPLE.replace('\n', " \r\n")),
        format!("{SAMPLE}12ab\0\0\0"),
        SAMPLE.replace(
            "f00dfeedf00dfeedf00dfeedf00dfeed",
            "12\0\0\0f00dfeedf00dfeedf00dfeedf00dfeed",
        ),
    ] {
        fs::write(&path, &saved).unwrap();
        assert!(Archive::open(&path).unwrap().add(fingerprint(1)).unwrap());
        let found = Archive::open(&path).unwrap();
        let wanted = SAMPLE.lines().skip(1).map(|line| line[..32].parse().unwrap());
        assert!(found.fingerprints().eq([fingerprint(1)].into_iter().chain(wanted)), "{saved:?}");
    }
    let utf16 = format!("\u{feff}{SAMPLE}");
    fs::write(&path, utf16.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()).unwrap();
    assert_fault(Archive::open(&path), FaultKind::Encoding, "UTF-8");
}

#[test]
fn it_follows_its_file() {
    let directory = directory("follow");
    let (path, other) = (directory.join("seen.txt"), directory.join("other.txt"));
    for is_replaced in [true, false] {
        for edited in [&[][..], &[1], &[4, 3], &[3, 4, 5]] {
            fs::write(&path, text(&[1, 2])).unwrap();
            let mut archive = Archive::open(&path).unwrap();
            fs::write(if is_replaced { &other } else { &path }, text(edited)).unwrap();
            if is_replaced {
                fs::rename(&other, &path).unwrap();
            }
            assert!(archive.add(fingerprint(2)).unwrap());
            assert!(edited.iter().all(|&it| !archive.add(fingerprint(it)).unwrap()));
            assert_eq!(fs::read_to_string(&path).unwrap(), text(&[edited, &[2]].concat()));
        }
    }
}

#[test]
fn a_wait_for_its_lock_obeys_the_limits() {
    let path = directory("locked").join("seen.txt");
    let mut archive = Archive::open(&path).unwrap();
    let holder = File::open(&path).unwrap();
    holder.lock().unwrap();
    let limits = Limits::new().timeout(Duration::from_millis(5));
    let opened = Archive::open_within(&path, &limits).map(drop);
    for ending in [opened, archive.add_within(fingerprint(1), &limits).map(drop)] {
        assert!(matches!(ending, Err(Error::Stopped(StopReason::Timeout))));
    }
    holder.unlock().unwrap();
    assert!(archive.add_within(fingerprint(1), &limits).unwrap());
}
