// A module of its own, so that gregor does not depend on the peer.
module github.com/gregor-lang/gregor/internal/platformer/script/peer

go 1.26.0

replace github.com/gregor-lang/gregor => ../../../..

require (
	github.com/gregor-lang/gregor v0.0.0-00010101000000-000000000000
	go.starlark.net v0.0.0-20260908191801-89a6a09411d5
)

require (
	github.com/rivo/uniseg v0.4.7 // indirect
	golang.org/x/image v0.48.0 // indirect
	golang.org/x/sys v0.51.0 // indirect
	golang.org/x/text v0.45.0 // indirect
)
