"""NVIDIA's Parakeet TDT 0.6b v3, as a second opinion. No shortlist primes it, so its mistakes are not Whisper's."""
