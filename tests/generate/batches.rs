//! Batches: order, duplicates, resuming, and sharing an archive.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use logigrid::{Archive, Batch, BatchReport, Error, FaultKind, Level, Limits, Record};
use logigrid::{StopReason, load_records, save_records};

use crate::{assert_fault, grid, made};

/// An empty directory for one test.
pub(crate) fn directory(name: &str) -> PathBuf {
    let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("batches").join(name);
    _ = fs::remove_dir_all(&path);
    fs::create_dir_all(&path).unwrap();
    path
}

fn batch(count: usize) -> Batch {
    Batch::new(grid(3, 3, Level::Easy), count)
}

fn run(batch: &Batch) -> (BatchReport, Vec<Record>) {
    let mut records = Vec::new();
    let report = batch.run(&Limits::new(), |_, record| {
        records.extend(record.cloned());
        Ok(())
    });
    (report.unwrap(), records)
}

#[test]
fn the_puzzles_do_not_depend_on_the_threads() {
    let (report, records) = run(&batch(6).threads(1));
    assert_eq!(run(&batch(6).threads(3)), (report, records.clone()));
    assert!(records.is_sorted_by_key(Record::index) && records.len() == 6);
    assert_eq!(records[5], made(&grid(3, 3, Level::Easy), records[5].index()));
}

#[test]
fn it_resumes_wherever_it_was_killed() {
    let directory = directory("resume");
    let (output, archive) = (directory.join("book.jsonl"), directory.join("seen.txt"));
    let batch = batch(3).output(&output).archive(&archive);
    let (_, records) = run(&batch);
    let (book, seen) = (fs::read(&output).unwrap(), fs::read(&archive).unwrap());
    assert_eq!((run(&batch).0.kept, &fs::read(&output).unwrap()), (3, &book));
    assert_eq!(fs::read(&archive).unwrap(), seen);
    let first = book.iter().position(|&byte| byte == b'\n').unwrap();
    // The archive's header has 19 bytes, and each line 61. Either file may lose any tail.
    let in_books = [0, 5, first, first + 1, first + 900, book.len()];
    for (in_book, in_archive) in in_books
        .into_iter()
        .flat_map(|length| [0, 7, 19, 30, 60, 79, 80, 130, seen.len()].map(|other| (length, other)))
    {
        for zeros in [&[][..], &[0; 5000]] {
            fs::write(&output, [&book[..in_book], zeros].concat()).unwrap();
            fs::write(&archive, [&seen[..in_archive], zeros].concat()).unwrap();
            run(&batch);
            assert_eq!(load_records(&output).unwrap(), records, "{in_book}, {in_archive}");
            assert_eq!(fs::read(&archive).unwrap(), seen, "{in_book}, {in_archive}");
        }
    }
}

#[test]
fn a_batch_is_known_by_its_records_and_not_by_its_path() {
    let directory = directory("moved");
    let [output, moved, archive] = ["a.jsonl", "b.jsonl", "seen.txt"].map(|it| directory.join(it));
    let (_, first) = run(&batch(3).output(&output).archive(&archive));
    let book = fs::read_to_string(&output).unwrap();
    fs::remove_file(&output).unwrap();
    // A new batch at the old path, which is stopped before its first record.
    drop(batch(2).output(&output).archive(&archive).collector(&Limits::new()).unwrap());
    let (_, second) = run(&batch(2).output(&output).archive(&archive));
    assert!(second.len() == 2 && second[0].index() > first[2].index());
    fs::write(&moved, book.lines().next().unwrap()).unwrap();
    run(&batch(3).output(&moved).archive(&archive));
    assert_eq!(load_records(&moved).unwrap(), first);
}

#[test]
fn a_damaged_record_is_not_kept() {
    let output = directory("damaged").join("book.jsonl");
    let batch = batch(3).output(&output);
    run(&batch);
    let book = fs::read_to_string(&output).unwrap();
    for damaged in ["\"index\": 7", "\0\0\0"].map(|it| book.replace("\"index\": 1", it)) {
        fs::write(&output, &damaged).unwrap();
        assert_fault(batch.run(&Limits::new(), |_, _| Ok(())), FaultKind::Syntax, "line 2");
        assert_eq!(fs::read_to_string(&output).unwrap(), damaged);
    }
}

#[test]
fn an_output_that_is_replaced_or_shortened_stops_the_batch() {
    let output = directory("replaced").join("book.jsonl");
    for is_replaced in [true, false] {
        let ending = batch(2).output(&output).run(&Limits::new(), |_, _| {
            if is_replaced {
                fs::remove_file(&output).unwrap();
            }
            fs::write(&output, "").unwrap();
            Ok(())
        });
        assert_fault(ending, FaultKind::Io, "was changed");
        assert_eq!(fs::read(&output).unwrap(), b"");
    }
}

#[test]
fn what_is_archived_at_the_end_is_all_or_nothing() {
    let archive = directory("held").join("seen.txt");
    let batch = batch(3).archive(&archive).archive_at_end();
    let stopped = batch.run(&Limits::new(), |report, _| match report.written {
        3 => Err(Error::Stopped(StopReason::Signal)),
        _ => Ok(()),
    });
    assert!(stopped.is_err() && Archive::open(&archive).unwrap().fingerprints().len() == 0);
    let mut heard = Vec::new();
    let report = batch.run(&Limits::new(), |_, record| {
        heard.extend(record.map(Record::fingerprint));
        Archive::open(&archive)?.add(heard[0]).map(drop)
    });
    let report = report.unwrap();
    assert_eq!((report.written, report.duplicates[0], heard.len()), (3, 0, 4));
    heard.sort();
    assert!(Archive::open(&archive).unwrap().fingerprints().eq(heard));
}

#[test]
fn records_load_however_they_were_saved() {
    let output = directory("saved").join("book.jsonl");
    let (_, records) = run(&batch(2).output(&output));
    let book = fs::read_to_string(&output).unwrap();
    let utf16 = format!("\u{feff}{book}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [book.replace('\n', "\r"), book.replace('\n', "\r\n"), format!("\u{feff}\n{book}")];
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        fs::write(&output, bytes).unwrap();
        assert_eq!(load_records(&output).unwrap(), records);
    }
}

#[test]
fn a_puzzle_that_a_killed_batch_claimed_stays_its_own() {
    let directory = directory("claim");
    let (output, archive) = (directory.join("book.jsonl"), directory.join("seen.txt"));
    let first = batch(1).output(&output).archive(&archive);
    let record = run(&first).1.remove(0);
    let (book, fingerprint) = (fs::read(&output).unwrap(), record.fingerprint());
    // The claim names the output by the FNV-1a hash of its path.
    let path = output.canonicalize().unwrap();
    let owner = path
        .as_os_str()
        .as_encoded_bytes()
        .iter()
        .fold(0xcbf2_9ce4_8422_2325, |state: u64, &byte| {
            (state ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        });
    let claimed = format!("logigrid-archive 1\n{fingerprint} claimed by {owner:016x}\n");
    for written in [0, 700, book.len()] {
        fs::write(&output, &book[..written]).unwrap();
        fs::write(&archive, &claimed).unwrap();
        assert_eq!(run(&batch(1).archive(&archive)).0.duplicates, [0]);
        run(&first);
        assert_eq!(load_records(&output).unwrap(), std::slice::from_ref(&record));
        // Once its file is taken away, it is not to be had again, even at the same path.
        fs::remove_file(&output).unwrap();
        assert_eq!(run(&first).0.duplicates[0], 0);
    }
    fs::write(&archive, &claimed[..60]).unwrap();
    assert_eq!(Archive::open(&archive).unwrap().fingerprints().len(), 0);
}

#[test]
fn an_archive_excludes_what_was_published() {
    let archive = directory("exclude").join("seen.txt");
    let (_, first) = run(&batch(3).archive(&archive));
    let (report, second) = run(&batch(2).archive(&archive));
    assert!(first.iter().all(|record| report.duplicates.contains(&record.index())));
    let archive = Archive::open(archive).unwrap();
    assert_eq!(archive.fingerprints().len(), 5);
    assert!(first.iter().chain(&second).all(|record| archive.contains(record.fingerprint())));
}

#[test]
fn two_batches_share_an_archive() {
    let archive = directory("share").join("seen.txt");
    let batch = batch(5).archive(&archive).threads(1);
    let records = std::thread::scope(|scope| {
        let other = scope.spawn(|| run(&batch).1);
        [run(&batch).1, other.join().unwrap()].concat()
    });
    let distinct: BTreeSet<_> = records.iter().map(Record::fingerprint).collect();
    assert_eq!((distinct.len(), fs::read_to_string(&archive).unwrap().lines().count()), (10, 11));
    assert!(Archive::open(archive).unwrap().fingerprints().eq(distinct));
}

#[test]
fn it_says_when_a_size_runs_out_and_the_others_get_their_shares() {
    let requests = [2, 2, 2, 3].map(|side| grid(side, side, Level::Easy));
    let (report, records) = run(&Batch::mixed(requests, 24));
    let count = |side| records.iter().filter(|it| it.request().items == Some(side)).count();
    assert!(report.exhausted && (1..18).contains(&count(2)) && count(3) == 6);
    assert_eq!(report.written, records.len());
    assert!(report.to_string().contains("run out"));
}

#[test]
fn it_harms_no_file_that_is_not_its_own() {
    let directory = directory("foreign");
    let (notes, output) = (directory.join("notes.txt"), directory.join("book.jsonl"));
    let attempt = |batch: Batch| batch.run(&Limits::new(), |_, _| Ok(()));
    fs::write(&notes, "Buy milk").unwrap();
    assert_fault(attempt(batch(1).output(&notes)), FaultKind::Syntax, "line 1");
    assert_fault(attempt(batch(1).archive(&notes)), FaultKind::Version, "line 1");
    assert_eq!(fs::read_to_string(&notes).unwrap(), "Buy milk");
    run(&batch(1).output(&output));
    fs::hard_link(&output, directory.join("link")).unwrap();
    let twice = batch(2).output(&output).archive(directory.join("link"));
    assert_fault(attempt(twice), FaultKind::Argument, "one file");
    let other = Batch::new(grid(2, 3, Level::Easy), 2).output(&output);
    assert_fault(attempt(other), FaultKind::Argument, "another request");
    let _writing = batch(2).output(&output).collector(&Limits::new()).unwrap();
    assert_fault(attempt(batch(2).output(&output)), FaultKind::Io, "a batch is writing");
    assert_fault(
        attempt(Batch::new(grid(2, 2, Level::Expert), 2)),
        FaultKind::Impossible,
        "suppose",
    );
}

#[test]
fn a_mixed_batch_gives_each_request_its_share_however_it_is_run() {
    let (easy, medium) = (grid(2, 3, Level::Easy), grid(3, 4, Level::Medium));
    let mixed = |count| Batch::mixed([easy.clone(), medium.clone(), easy.clone()], count);
    let (report, records) = run(&mixed(7).threads(1));
    let of = |request| Vec::from_iter(records.iter().filter(|it| it.request() == request).cloned());
    assert_eq!(run(&Batch::new(easy.clone(), 5)).1, of(&easy));
    assert_eq!(run(&Batch::new(medium.clone(), 2)).1, of(&medium));
    assert_eq!(run(&mixed(7).threads(3)), (report, records.clone()));

    let directory = directory("mixed");
    let (output, archive) = (directory.join("book.jsonl"), directory.join("seen.txt"));
    run(&mixed(3).output(&output).archive(&archive));
    assert_eq!(run(&mixed(7).output(&output).archive(&archive)).0.kept, 3);
    let fingerprints =
        |records: &[Record]| BTreeSet::from_iter(records.iter().map(Record::fingerprint));
    assert_eq!(fingerprints(&load_records(&output).unwrap()), fingerprints(&records));
    let later = run(&Batch::mixed([medium, easy], 2).archive(&archive)).1;
    assert!(later.len() == 2 && fingerprints(&later).is_disjoint(&fingerprints(&records)));
    assert_fault(Batch::mixed([], 1).collector(&Limits::new()), FaultKind::Argument, "no request");
}

#[test]
fn saved_records_load_back_and_lose_none_that_are_stored() {
    let (directory, records) = (directory("saved"), run(&batch(3)).1);
    let (path, archive) = (directory.join("set.jsonl"), directory.join("seen.txt"));
    for count in [0, 1, 2, 2] {
        save_records(&path, &records[..count], &Limits::new()).unwrap();
        assert_eq!(load_records(&path).unwrap(), records[..count]);
    }
    assert_fault(save_records(&path, &records[1..], &Limits::new()), FaultKind::Argument, "lost");
    let stopped = &Limits::new().timeout(std::time::Duration::ZERO);
    assert!(matches!(save_records(&path, &records, stopped), Err(Error::Stopped(_))));
    // With no record to write, only the look before the rename can stop it.
    assert!(matches!(save_records(&archive, &[], stopped), Err(Error::Stopped(_))));
    assert_eq!(load_records(&path).unwrap(), records[..2]);
    assert!(logigrid::load_records_within(&path, stopped).is_err());
    let running = batch(3).output(&path).archive(&archive).collector(&Limits::new()).unwrap();
    assert_eq!(running.report().kept, 2);
    assert_fault(save_records(&path, &records, &Limits::new()), FaultKind::Io, "is writing");
    assert_fault(
        save_records(&archive, &records, &Limits::new()),
        FaultKind::Argument,
        "holds an archive",
    );
    let young = directory.join("young.txt");
    let _running = batch(3).output(&young).collector(&Limits::new()).unwrap();
    assert_fault(save_records(&young, &records, &Limits::new()), FaultKind::Io, "is writing");
    assert_fault(logigrid::write_file(&young, "text"), FaultKind::Io, "is writing");
}
