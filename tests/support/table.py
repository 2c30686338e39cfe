"""A game played through the API with Flask's test client."""


class Table:
    def __init__(self, client, record):
        created = client.post("/api/games", json=record)
        assert created.status_code == 201, created.json
        self.client, self.id = client, created.json["id"]
        self.api, self.url = f"/api/games/{self.id}", f"/g/{self.id}"

    @property
    def version(self):
        return self.client.get(self.api).json["version"]

    @property
    def events(self):
        return self.client.get(f"{self.api}/record").json["events"]

    def post(self, op, **body):
        return self.client.post(f"{self.api}/{op}", json={"version": self.version, **body})

    def play(self, *events):
        for event in events:
            reply = self.post("events", event=event)
            assert reply.status_code == 200, reply.json

    def claim(self, client, *seats):
        return client.post(f"{self.api}/seats", json={"seats": seats})
