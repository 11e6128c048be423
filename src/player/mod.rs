//! The player: a web component that plays a grid, a Dominosa or a model with a layout.
//!
//! The component, in `web/`, draws a *scene*. It sends each *request* of its user to a *host*, and
//! shows the *view* that comes back. [`Player`] is the host that has a [`Game`](crate::Game), and
//! [`playable_page`] writes a page whose host needs none.
//!
//! ```
//! use logigrid::player::Player;
//! use logigrid::{Board, Game, Kind, Limits};
//!
//! let puzzle = logigrid::parse("Name: Amy, Bo\nPet: cat, dog\n1. Amy is cat").unwrap();
//! let mut game = Game::new(&puzzle.to_any(), Board::Pairs);
//! let mut player = Player::new(&game).unwrap();
//! let view = player.answer(&mut game, r#"{"action": "hint"}"#, &Limits::new()).unwrap();
//! assert!(player.scene().contains("Amy") && view.contains("Look where Amy meets Pet."));
//! ```

pub(crate) mod cells;
mod hints;
mod host;
mod layout;
mod objective;
mod page;
mod protocol;
pub(crate) mod scene;
pub(crate) mod script;

pub use host::Player;
pub use page::playable_page;
pub use script::script;
