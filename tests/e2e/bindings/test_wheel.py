"""What the Python package adds to the library."""

import pickle
import threading
import unittest

import numpy
import worldseed


class Wheel(unittest.TestCase):
    def setUp(self) -> None:
        self.world = worldseed.Engine(memo_mb=0)

    def test_numpy_reads_heights_as_the_json_has_them(self) -> None:
        query = "?width=5&height=3&scale=4"
        values = numpy.reshape(self.world.get(f"/noise/1{query}").json()["values"], (3, 5))
        reals = numpy.asarray(self.world.get(f"/noise/1.f32{query}").heights(5))
        whole = numpy.asarray(self.world.get(f"/noise/1.r16{query}").heights(5))
        self.assertEqual((reals.dtype, whole.dtype), (numpy.float32, numpy.uint16))
        numpy.testing.assert_allclose(reals, values, atol=1e-5)
        numpy.testing.assert_allclose(whole / 32767.5 - 1, values, atol=1e-4)

    def test_mistakes_name_their_cause(self) -> None:
        with self.assertRaisesRegex(worldseed.Problem, "Did you mean 'count'") as caught:
            self.world.get("/seed/1?cuont=1")
        copy = pickle.loads(pickle.dumps(caught.exception))
        self.assertEqual((copy.status, copy.code), (400, "bad_parameter"))
        with self.assertRaises(worldseed.Problem):
            self.world.get("/seed/a\0b")
        with self.assertRaises(worldseed.Problem) as caught:
            self.world.add_pack("broken", '{"gods": 1}')
        self.assertIn("gods", str(caught.exception.response.json()["mistakes"]))
        with self.assertRaisesRegex(ValueError, "Ask for .r16"):
            self.world.get("/ship/1.vox").heights()
        with self.assertRaisesRegex(ValueError, "rows of 7"):
            self.world.get("/noise/1.r16").heights(7)
        with self.assertRaisesRegex(ValueError, "memo_mb is -1"):
            worldseed.Engine(memo_mb=-1)

    def test_closing_waits_for_calls_in_progress(self) -> None:
        url = "/planet/1?cells=5000"
        wanted = self.world.get(url).body
        bodies: list[bytes] = []
        started = threading.Event()

        def ask_until_closed() -> None:
            with self.assertRaisesRegex(ValueError, "closed"):
                while True:
                    bodies.append(self.world.get(url).body)
                    started.set()

        thread = threading.Thread(target=ask_until_closed)
        thread.start()
        self.assertTrue(started.wait(60))
        self.world.close()
        thread.join()
        self.assertEqual(set(bodies), {wanted})


if __name__ == "__main__":
    unittest.main()
