//go:build darwin || windows

package sound

import (
	"cmp"
	"context"
	"time"

	"github.com/ebitengine/oto/v3"
)

// feedDevice plays a mixer until the context ends. oto allows a process to do
// so only once.
func feedDevice(ctx context.Context, _ func(string) string, from *mixer, ready chan<- struct{}) error {
	device, opened, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sampleRate, ChannelCount: 1, Format: oto.FormatSignedInt16LE, BufferSize: latency,
	})
	if err != nil {
		return err
	}
	<-opened
	if err := device.Err(); err != nil {
		return err
	}
	player := device.NewPlayer(from)
	player.SetBufferSize(latencyBytes) // or it reads half a second ahead
	player.Play()
	defer player.Pause()
	close(ready)

	// oto tells of trouble only when it is asked.
	for {
		select {
		case <-ctx.Done():
			return nil
		case <-time.After(time.Second):
			if err := cmp.Or(device.Err(), player.Err()); err != nil {
				return err
			}
		}
	}
}
