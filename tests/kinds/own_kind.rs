//! Kinds that bring their own techniques.

use logigrid::variables::{Model, Techniques};
use logigrid::{
    AnyOptions, FaultKind, Kind, Level, Limits, Method, ModelKind, PuzzleKind, Request, Technique,
    generate, generate_with, tiling,
};

use super::{DOMINOES, dominosa, fault_kind};

#[test]
fn dominosa_is_the_same_from_outside_the_crate() {
    let (inside, outside) = (tiling::Dominosa::new(&DOMINOES), dominosa::Dominosa::new(&DOMINOES));
    let (inside, outside) = (inside.unwrap().to_any(), outside.unwrap().to_any());
    let without = Method::new().without(dominosa::Dominosa::ONLY_PLACEMENT);
    let told = |method| {
        [&inside, &outside].map(|it| it.explain(&AnyOptions::new(), &method).unwrap().to_string())
    };
    let ([one, other], [harder, other_harder]) = (told(Method::new()), told(without));
    assert_eq!((&one, &harder), (&other, &other_harder));
    assert_ne!(one, harder);
    assert_eq!(inside.printed(), outside.printed());
}

#[test]
fn a_generator_from_outside_the_crate_makes_the_same_puzzle() {
    let request = Request::new(PuzzleKind::Dominosa).items(4).level(Level::Medium).seed("spring");
    let record = generate(&request, 3, &Limits::new()).unwrap();
    let made = generate_with(&dominosa::DominosaGenerator, &request, 3, &Limits::new()).unwrap();
    assert_eq!(made.puzzle().printed().to_string(), record.to_english());
    assert_eq!(made.puzzle().fingerprint(&Limits::new()).unwrap(), record.fingerprint());
}

#[test]
fn own_techniques_are_turned_off_by_level_and_one_by_one() {
    let allowed = |method: Method| -> Vec<_> {
        let own = tiling::Dominosa::LADDER.iter().filter(|it| matches!(it, Technique::Own(_)));
        let own = own.filter(|&&it| method.allows(it));
        own.map(|it| it.as_str()).collect()
    };
    let parity = "parity".parse().unwrap();
    assert_eq!(allowed(Method::new().up_to(Level::Medium)), ["only_placement", "forced_duplicate"]);
    assert_eq!(
        allowed(Method::new().up_to(Level::Easy).with(parity)),
        ["only_placement", "parity"]
    );
    assert_eq!(allowed(Method::new().only([parity, Technique::CrossOut])), ["parity"]);
}

#[test]
fn a_ladder_out_of_order_is_refused() {
    #[derive(Debug, Clone, PartialEq)]
    struct Backwards(Model);

    impl Techniques for Backwards {
        fn ladder(&self) -> &'static [Technique] {
            &[Technique::NakedSet, Technique::CrossOut]
        }
    }

    impl ModelKind for Backwards {
        fn model(&self) -> &Model {
            &self.0
        }

        fn techniques(&self) -> Box<dyn Techniques> {
            Box::new(self.clone())
        }
    }

    let puzzle = Backwards(tiling::Dominosa::new(&DOMINOES).unwrap().model().clone());
    let refusal = puzzle.grade(&AnyOptions::new(), &Method::new()).unwrap_err();
    assert_eq!(fault_kind(refusal), FaultKind::Argument);
}
