//! The big integer and the exact share.

use logigrid::{Natural, Options, parse_expr};

use crate::puzzles::{grid, read};
use crate::support::dice::Dice;

#[test]
fn arithmetic_and_text_agree_with_u128() {
    let dice = &mut Dice(1);
    let mut word = || {
        [u64::MAX, 1 << dice.below(64), dice.below(1 << 30) as u64 * 0x3_0000_0001][dice.below(3)]
    };
    for _ in 0..2_000 {
        let (a, b, c) = (word(), word(), word());
        let expected = u128::from(a) * u128::from(b) + u128::from(c);
        let number = &(&Natural::from(a) * &b.into()) + &c.into();
        assert_eq!(number.to_string(), expected.to_string());
        assert_eq!(expected.to_string().parse::<Natural>().unwrap(), number);
        assert_eq!(Natural::from_le_bytes(&expected.to_le_bytes()), number);
        assert_eq!(Natural::from_le_bytes(&number.to_le_bytes()), number);
        assert_eq!(number.to_u64(), expected.try_into().ok());
        assert_eq!(number.cmp(&a.into()), expected.cmp(&a.into()));
        assert!((number.to_f64() - expected as f64).abs() <= expected as f64 * 1e-15);
    }
}

#[test]
fn only_digits_are_a_number() {
    assert!(
        ["", "-1", "1.0", "1_000", " 1", "١"].iter().all(|text| text.parse::<Natural>().is_err())
    );
    assert_eq!(format!("{:>4}", "000".parse::<Natural>().unwrap()), "   0");
}

#[test]
fn a_share_of_a_vast_total_is_exact() {
    let statement = parse_expr("House(a1) <= 6").unwrap();
    let share = read(&grid(20, 20)).odds_of(&statement, &Options::new()).unwrap();
    assert_eq!(share.total().to_f64(), f64::INFINITY);
    assert_eq!(share.to_string(), "3/10");
    assert!((share.to_f64() - 0.3).abs() < 1e-15);
}
