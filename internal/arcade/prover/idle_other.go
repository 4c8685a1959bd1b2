//go:build !linux

package prover

// giveWay has nothing to add here to the low priority that the worker starts with.
func giveWay() {}
