//! Certificates, their prover and their checker.
