//go:build !linux

package prover

// idleAfterHeadStart has nothing to add here to the low priority that the worker starts with.
func idleAfterHeadStart() {}
