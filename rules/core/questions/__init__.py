"""A question typed in a few words, such as "fall 12 m", matched to a calculator's declared inputs."""
