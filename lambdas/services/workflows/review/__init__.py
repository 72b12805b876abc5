"""The review: who was there in each scene, and then whether each of its facts is the wearer's."""
