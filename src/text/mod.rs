//! The `.lg` text: its reader and its printer.
