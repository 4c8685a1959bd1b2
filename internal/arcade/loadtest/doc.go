// Package loadtest has only benchmarks. They start "gregor serve" as a process of
// its own, on loopback, and are its clients, so every figure is the server's alone.
// They need Linux, and are run with -benchtime 1x.
package loadtest
