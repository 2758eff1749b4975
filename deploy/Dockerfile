# Build from the repository's root: docker build -f deploy/Dockerfile .
FROM python:3.12-slim

# The voice of last resort, for when neither Google nor the browser can speak.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends espeak-ng \
    && rm -rf /var/lib/apt/lists/*

COPY requirements.txt /src/
RUN pip install --no-cache-dir --requirement /src/requirements.txt
COPY . /src
RUN pip install --no-cache-dir --constraint /src/requirements.txt "/src[postgres,redis]"

RUN useradd --create-home --uid 1000 sonharf \
    && install --directory --owner sonharf --group sonharf /data /cache
USER 1000
WORKDIR /data
ENV SONHARF_DATA_DIR=/data SONHARF_CACHE_DIR=/cache HF_HOME=/cache/hub

EXPOSE 8501
HEALTHCHECK --interval=15s --timeout=5s --start-period=90s \
    CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8501/_stcore/health', timeout=4)"]

# For its welcome message, Streamlit would ask an outside service for this machine's address.
CMD ["sonharf", "--server.address=0.0.0.0", "--server.port=8501", "--server.headless=true", "--logger.hideWelcomeMessage=true"]
