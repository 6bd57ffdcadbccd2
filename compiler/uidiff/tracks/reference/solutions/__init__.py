"""The reference solution: one page kit, in any look."""
