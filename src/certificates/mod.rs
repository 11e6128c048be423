//! Certificates as JSON.
