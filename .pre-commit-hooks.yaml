- id: lexiconia-validate
  name: Validate letter-score tables
  entry: lexiconia validate
  language: python
  files: (?i)(^|/)(languages|games|strategy)/[^/]+\.(ya?ml|json|csv|tsv|xlsx|xlsm|xls|ods|txt|md)$
  require_serial: true
